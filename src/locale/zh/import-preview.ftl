### The import preview.
