//! Clusters the colors of a picture, and selects those that may be the wall's.

use std::array;
use std::cmp::Reverse;

use itertools::Itertools as _;

use super::color::{Color, Rgb};
use super::geometry::compute_share;
use super::picture::Picture;
use crate::maze::Position;

/// One-pixel walls around rooms of 200 pixels still get about 100 samples.
const SAMPLE_COUNT: usize = 20_000;
/// The histogram has this many bins for each channel.
const BINS_PER_CHANNEL: usize = 16;
/// Colors within this distance of a cluster's center belong to it. Dark gray walls and black grid lines stay apart.
pub const CLUSTER_RADIUS: f32 = 20.0;
/// JPEG ringing scatters the pixels near an edge up to this far from their true color.
const RINGING_RADIUS: f32 = 45.0;
/// Neighboring pixels that differ by no more than this have the same color.
const NOISE_DISTANCE: f32 = 10.0;
/// A sample is near an edge if a pixel close to it differs by this much.
const EDGE_DISTANCE: f32 = 25.0;
/// That pixel is one in this many of the picture's shorter side away, because an enlarged edge is blurred.
const SIDE_PER_EDGE_REACH: usize = 150;
/// A cluster with fewer samples is noise or a marker.
const MIN_CLUSTER_SAMPLE_COUNT: usize = 6;
/// A photo has more clusters, and each one slows down the classification of pixels.
const MAX_CLUSTER_COUNT: usize = 24;
/// A fill has at least this share of samples whose neighbors have its color. Lines of up to 2 pixels have none.
const MIN_FLAT_SHARE: f32 = 0.3;
/// A color that covers this share of the picture is a fill even at one pixel a cell.
const MIN_FILL_COVERAGE: f32 = 0.2;
/// The walls are among the colors with the most edges, even in a window with toolbars and text.
const MAX_WALL_COLOR_COUNT: usize = 5;
/// The walls have at least this share of the edges of the color that has the most.
const MIN_RELATIVE_EDGE_SHARE: f32 = 0.03;

#[derive(Clone, Copy, Debug)]
pub struct ColorCluster {
    pub color: Color,
    /// Whether it fills areas. The color of thin lines varies with antialiasing, so it is matched more loosely.
    pub is_fill: bool,
    counts: SampleCounts,
}

#[derive(Clone, Copy, Debug, Default)]
struct SampleCounts {
    total: usize,
    flat: usize,
    near_edge: usize,
}

impl SampleCounts {
    fn add_counts(&mut self, other: SampleCounts) {
        self.total += other.total;
        self.flat += other.flat;
        self.near_edge += other.near_edge;
    }
}

#[derive(Clone, Copy, Default)]
struct HistogramBin {
    channel_sums: [f32; 3],
    counts: SampleCounts,
}

pub struct Palette {
    /// In descending order of area.
    pub clusters: Vec<ColorCluster>,
}

impl Palette {
    pub fn from_picture(picture: &Picture) -> Palette {
        let mut bins = build_histogram(picture);
        bins.retain(|bin| bin.counts.total > 0);
        bins.sort_by_key(|bin| Reverse(bin.counts.total));
        let sample_count = bins.iter().map(|bin| bin.counts.total).sum();

        let mut clusters = merge_bins(&bins);
        clusters.sort_by_key(|cluster| Reverse(cluster.counts.total));
        let mut palette = Palette { clusters: Vec::new() };
        for mut cluster in clusters {
            let counts = cluster.counts;
            cluster.is_fill = compute_share(counts.flat, counts.total) >= MIN_FLAT_SHARE
                || compute_share(counts.total, sample_count) >= MIN_FILL_COVERAGE;
            let source = palette.find_cluster(cluster.color, RINGING_RADIUS);
            let is_ringing = !cluster.is_fill && source.is_some_and(|source| source.counts.near_edge >= counts.total);
            if !is_ringing && counts.total >= MIN_CLUSTER_SAMPLE_COUNT {
                palette.clusters.push(cluster);
            }
        }
        palette.clusters.truncate(MAX_CLUSTER_COUNT);
        palette
    }

    /// The clusters that may be the wall's, darkest first.
    pub fn list_wall_colors(&self) -> Vec<ColorCluster> {
        let mut clusters = self.clusters.clone();
        clusters.retain(|cluster| !self.is_antialiasing(cluster));
        clusters.sort_by_key(|cluster| Reverse(cluster.counts.near_edge));
        clusters.truncate(MAX_WALL_COLOR_COUNT);
        let max_edge_count = clusters.first().map_or(0, |cluster| cluster.counts.near_edge);
        clusters.retain(|cluster| compute_share(cluster.counts.near_edge, max_edge_count) >= MIN_RELATIVE_EDGE_SHARE);
        clusters.sort_by(|first, second| first.color.get_luma().total_cmp(&second.color.get_luma()));
        clusters
    }

    /// The cluster that a user means by `rgb`. It is a new one if the picture has nothing similar.
    pub fn resolve_color(&self, rgb: Rgb) -> ColorCluster {
        let color = Color::from_rgb(rgb);
        self.find_cluster(color, CLUSTER_RADIUS).unwrap_or(ColorCluster {
            color,
            is_fill: false,
            counts: SampleCounts::default(),
        })
    }

    /// The nearest cluster within `radius` of `color`.
    fn find_cluster(&self, color: Color, radius: f32) -> Option<ColorCluster> {
        let get_distance = |cluster: &ColorCluster| cluster.color.get_distance(color);
        let clusters = self.clusters.iter().copied();
        let nearest = clusters.min_by(|first, second| get_distance(first).total_cmp(&get_distance(second)))?;
        (get_distance(&nearest) <= radius).then_some(nearest)
    }

    fn is_antialiasing(&self, cluster: &ColorCluster) -> bool {
        if cluster.is_fill {
            return false;
        }
        // If the blend is more frequent than the line's own color, it is the best estimate of that color.
        let sources = self
            .clusters
            .iter()
            .filter(|other| other.counts.total > cluster.counts.total);
        let sources = sources.collect_vec();
        let mut pairs = sources.iter().cartesian_product(&sources);
        pairs.any(|(first, second)| cluster.color.is_blend_of(first.color, second.color, CLUSTER_RADIUS))
    }
}

/// Leaves out the pixels on the slope of an edge, which are blends of the colors on both sides.
fn build_histogram(picture: &Picture) -> Vec<HistogramBin> {
    let size = picture.get_size();
    let edge_reach = (1 + size.width.min(size.height) / SIDE_PER_EDGE_REACH) as f64;
    let mut bins = vec![HistogramBin::default(); BINS_PER_CHANNEL.pow(3)];
    for Position { row, column } in picture.sample_positions(SAMPLE_COUNT) {
        let get_neighbor = |[x, y]: [f64; 2]| picture.get_color(column as f64 + x, row as f64 + y);
        let rgb = picture.get_pixel(column, row);
        let color = Color::from_rgb(rgb);
        let [left, right, above, below] = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]].map(get_neighbor);
        if is_on_slope(left, color, right) || is_on_slope(above, color, below) {
            continue;
        }
        let is_flat = [left, right, above, below]
            .iter()
            .all(|neighbor| neighbor.get_distance(color) <= NOISE_DISTANCE);
        let is_near_edge = [edge_reach, -edge_reach]
            .iter()
            .any(|&offset| get_neighbor([offset; 2]).get_distance(color) >= EDGE_DISTANCE);

        let [red, green, blue] = rgb.map(|channel| usize::from(channel) * BINS_PER_CHANNEL / 256);
        let bin = &mut bins[(red * BINS_PER_CHANNEL + green) * BINS_PER_CHANNEL + blue];
        bin.channel_sums = array::from_fn(|channel| bin.channel_sums[channel] + f32::from(rgb[channel]));
        bin.counts.add_counts(SampleCounts {
            total: 1,
            flat: usize::from(is_flat),
            near_edge: usize::from(is_near_edge),
        });
    }
    bins
}

fn is_on_slope(before: Color, color: Color, after: Color) -> bool {
    let smaller_step = color.get_distance(before).min(color.get_distance(after));
    smaller_step > NOISE_DISTANCE && color.is_blend_of(before, after, CLUSTER_RADIUS)
}

/// Each of `bins` joins the first cluster that is near enough, or becomes the center of a new one.
fn merge_bins(bins: &[HistogramBin]) -> Vec<ColorCluster> {
    let mut clusters: Vec<ColorCluster> = Vec::new();
    for bin in bins {
        let color = Color::from_channels(bin.channel_sums.map(|sum| sum / bin.counts.total as f32));
        let is_near = |cluster: &&mut ColorCluster| cluster.color.get_distance(color) <= CLUSTER_RADIUS;
        match clusters.iter_mut().find(is_near) {
            Some(cluster) => cluster.counts.add_counts(bin.counts),
            None => clusters.push(ColorCluster {
                color,
                is_fill: false,
                counts: bin.counts,
            }),
        }
    }
    clusters
}

#[cfg(test)]
mod tests {
    use super::{Palette, Picture, Rgb};

    fn list_wall_colors(picture: &Picture) -> Vec<Rgb> {
        let clusters = Palette::from_picture(picture).list_wall_colors();
        clusters.iter().map(|cluster| cluster.color.to_rgb()).collect()
    }

    #[test]
    fn every_fill_may_be_the_wall() {
        let colors = [[68, 1, 84], [33, 145, 140], [253, 231, 37]];
        let picture = Picture::from_fn(90, 60, |x, _| colors[x / 10 % 3]);
        assert_eq!(list_wall_colors(&picture), colors);
    }

    #[test]
    fn antialiased_line_is_not_a_wall_color() {
        let picture = Picture::from_fn(200, 50, |x, _| match x % 20 {
            0 | 1 => [0; 3],
            10 => [128; 3],
            _ => [255; 3],
        });
        assert_eq!(list_wall_colors(&picture), [[0; 3], [255; 3]]);
    }
}
