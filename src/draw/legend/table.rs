//! The entries that a scene's legend has: for each one, its condition, its label and its swatch.

use super::entry::{EntryKind, LegendEntry, Swatch, paint_stripe};
use crate::draw::downsampled_renderer::get_average_wall_color;
use crate::draw::goal_painter::{paint_exit_letter, paint_first_visit, paint_goal_dot};
use crate::draw::marks::{self, ENTRANCE_LETTER, MarkPainter};
use crate::draw::node_scores;
use crate::draw::palette::PaletteColor;
use crate::draw::rect::Rect;
use crate::draw::scene::Scene;
use crate::draw::surface::Surface;
use crate::draw::text::TextStyle;
use crate::draw::view::View;
use crate::locale::message;
use crate::maze::{Cost, Marks};
use crate::runner::Counts;

/// The cost that the terrain swatch shows.
const SAMPLE_COST: u8 = 5;

const SAMPLE_NUMBER: u8 = 7;

impl Scene<'_> {
    /// One entry for each kind of mark that the scene contains.
    pub fn get_legend_entries(&self) -> Vec<LegendEntry> {
        let mut table = LegendTable::new(self);
        table.add_maze_entries();
        table.add_tree_entries();
        table.add_progress_entries();
        table.add_number_entry();
        table.entries
    }
}

struct LegendTable<'a> {
    scene: &'a Scene<'a>,
    /// All zero if the scene shows no search.
    counts: Counts,
    entries: Vec<LegendEntry>,
}

impl<'a> LegendTable<'a> {
    fn new(scene: &'a Scene<'a>) -> LegendTable<'a> {
        let counts = match scene.get_run_state() {
            Some(state) if scene.style.view != View::Path => state.counts,
            _ => Counts::default(),
        };
        LegendTable {
            scene,
            counts,
            entries: Vec::new(),
        }
    }

    fn add_entry(&mut self, kind: EntryKind, label: String, swatch: Swatch) {
        self.entries.push(LegendEntry { kind, label, swatch });
    }

    /// The endpoints, walls and terrain.
    fn add_maze_entries(&mut self) {
        let scene = self.scene;

        let has_letter = scene.get_endpoint_number(scene.maze.entrance).is_none();
        let swatch = Swatch::from_color(PaletteColor::ENTRANCE).with_shape_if(has_letter, paint_entrance_letter);
        self.add_entry(EntryKind::Entrance, message!("draw-legend-entrance"), swatch);

        self.add_goal_entries();

        let swatch = if scene.is_downsampled() {
            Swatch::from_color(get_average_wall_color())
        } else {
            Swatch::from_color(PaletteColor::WALL)
        };
        self.add_entry(EntryKind::Wall, message!("draw-legend-wall"), swatch);

        if scene.has_fog() {
            self.add_entry(
                EntryKind::Fog,
                message!("draw-legend-fog"),
                Swatch::from_color(PaletteColor::FOG),
            );
        }
        let costs = if scene.has_terrain() {
            scene.maze.grid.terrain.get_palette()
        } else {
            &[]
        };
        if costs.iter().any(|&cost| cost > Cost::ONE) {
            let tint = PaletteColor::from_terrain_cost(SAMPLE_COST, false);
            let swatch = Swatch::from_color(tint).with_shape_if(!scene.has_solid_marks(), paint_sample_cost);
            self.add_entry(EntryKind::Terrain, message!("draw-legend-terrain"), swatch);
        }
        if costs.iter().any(|&cost| cost < Cost::ONE) {
            let swatch = Swatch::from_color(PaletteColor::CHEAP_FLOOR);
            self.add_entry(EntryKind::CheapTerrain, message!("draw-legend-cheap-terrain"), swatch);
        }
    }

    fn add_goal_entries(&mut self) {
        let scene = self.scene;
        let has_letter = scene.get_endpoint_number(scene.maze.exit).is_none();
        let swatch = if scene.has_goal_dots() {
            Swatch::from_color(PaletteColor::FLOOR).with_shape_if(true, paint_goal_dot)
        } else {
            Swatch::from_color(PaletteColor::EXIT).with_shape_if(has_letter, paint_exit_letter)
        };
        if !scene.maze.has_several_goals() {
            self.add_entry(EntryKind::Exit, message!("draw-legend-exit"), swatch);
            return;
        }
        if !scene.has_goal_numbers() || scene.goal_visits.len() < scene.maze.count_goals() {
            self.add_entry(EntryKind::Exit, message!("draw-legend-goal"), swatch);
        }
        if scene.has_goal_numbers() {
            let swatch = Swatch::from_color(PaletteColor::EXIT).with_shape_if(true, paint_first_visit);
            self.add_entry(EntryKind::GoalVisit, message!("draw-legend-goal-order"), swatch);
        }
    }

    /// The cells that the search has reached or filled.
    fn add_tree_entries(&mut self) {
        let scene = self.scene;
        let node_count = self.counts.reached.saturating_sub(self.counts.filled);
        let ramp = scene.get_shading().map(|shading| shading.get_ramp());
        let has_unshaded_nodes = node_count > 0 && ramp.is_none();

        if has_unshaded_nodes {
            let swatch = Swatch::from_color(PaletteColor::REACHED);
            self.add_entry(EntryKind::Reached, message!("draw-legend-reached"), swatch);
        }
        if node_count > 1 && scene.has_parent_links() {
            let swatch = self.create_mark_swatch(PaletteColor::LINK, paint_link_stripe);
            self.add_entry(EntryKind::ParentLink, message!("draw-legend-parent-link"), swatch);
        }
        if node_count > 0 && ramp == Some(PaletteColor::EXPANSION_RAMP) {
            let swatch = Swatch::from_color(PaletteColor::EXPANSION_RAMP);
            self.add_entry(
                EntryKind::ExpansionRamp,
                message!("draw-legend-expansion-order"),
                swatch,
            );
        }
        if node_count > 0 && ramp == Some(PaletteColor::HEAT_RAMP) {
            let swatch = Swatch::from_color(PaletteColor::HEAT_RAMP);
            self.add_entry(EntryKind::DepthRamp, format_depth_label(scene.get_max_depth()), swatch);
        }
        if has_unshaded_nodes && scene.maze.grid.get_cell(scene.maze.exit).has_marks(Marks::FROM_EXIT) {
            let swatch = Swatch::from_color(PaletteColor::FROM_EXIT);
            self.add_entry(EntryKind::FromExit, message!("draw-legend-from-exit"), swatch);
        }
        if self.counts.filled > 0 {
            let has_dot = scene.has_dead_end_dots();
            let swatch = Swatch::from_color(PaletteColor::FILLED).with_shape_if(has_dot, marks::paint_dead_end_dot);
            self.add_entry(EntryKind::FilledDeadEnd, message!("draw-legend-filled"), swatch);
        }
    }

    /// The current branch, the frontier, the current cell and the path.
    fn add_progress_entries(&mut self) {
        let scene = self.scene;
        if self.has_current_branch() {
            let swatch = self.create_mark_swatch(PaletteColor::BRANCH, paint_branch_stripe);
            self.add_entry(EntryKind::CurrentBranch, message!("draw-legend-current-branch"), swatch);
        }
        if self.has_frontier() && scene.has_fog() {
            let swatch = if scene.has_solid_marks() {
                Swatch::from_color(PaletteColor::FRONTIER)
            } else {
                Swatch::from_color(PaletteColor::FOG).with_shape_if(true, marks::paint_plan_dot)
            };
            self.add_entry(EntryKind::Plan, message!("draw-legend-plan"), swatch);
        } else if self.has_frontier() {
            let swatch = if scene.has_node_scores() {
                self.create_mark_swatch(PaletteColor::FRONTIER, node_scores::paint_frontier_edge)
            } else {
                self.create_mark_swatch(PaletteColor::FRONTIER, marks::paint_frontier_outline)
            };
            self.add_entry(EntryKind::Frontier, message!("draw-legend-frontier"), swatch);
        }
        if scene.get_current_cell().is_some() && !scene.has_solid_marks() {
            let swatch = if scene.has_node_scores() {
                Swatch::from_color(PaletteColor::FRONTIER)
            } else {
                self.create_mark_swatch(PaletteColor::FRONTIER, marks::paint_current_cell)
            };
            self.add_entry(EntryKind::CurrentCell, message!("draw-legend-current-cell"), swatch);
        }
        if scene
            .run
            .is_some_and(|run| run.get_step_count() > run.get_search_step_count() || run.state.counts.route_length > 0)
        {
            let swatch = self.create_mark_swatch(PaletteColor::PATH, paint_path_stripe);
            self.add_entry(EntryKind::Path, message!("draw-legend-path"), swatch);
        }
    }

    /// Says what the numbers in the cells are, unless they are depths.
    fn add_number_entry(&mut self) {
        let scene = self.scene;
        let label = match scene.run {
            Some(run) if scene.has_node_scores() => match &run.get_node_scores(scene.maze.entrance)[..] {
                [g, h, f] => message!("draw-legend-scores", g = g.label, h = h.label, f = f.label),
                scores => scores.first().map_or_default(|score| score.label.clone()),
            },
            _ if scene.has_path_cost_numbers() && scene.has_cell_numbers() => message!("draw-legend-path-cost"),
            _ => return,
        };
        let swatch = Swatch::from_color(PaletteColor::REACHED).with_shape_if(true, paint_sample_number);
        self.add_entry(EntryKind::Number, label, swatch);
    }

    fn has_current_branch(&self) -> bool {
        let is_drawn = !self.scene.is_downsampled() && !self.scene.has_cell_numbers();
        let parent = self.scene.iter_current_branch().nth(1);
        is_drawn && parent.is_some()
    }

    fn has_frontier(&self) -> bool {
        let has_search_frontier = self.counts.frontier_size > 0 && self.counts.answer.is_none();
        // Prim's algorithm marks its frontier in the grid, but neither counts nor lists it.
        let active_run = self.scene.get_active_run();
        let has_generator_frontier = active_run.is_some_and(|run| run.is_generation() && run.has_frontier());
        has_search_frontier || has_generator_frontier || self.scene.iter_listed_frontier().next().is_some()
    }

    /// `solid_color` if the scene has solid marks, and otherwise `shape` on the color that it has beneath it.
    fn create_mark_swatch(&self, solid_color: PaletteColor, shape: MarkPainter) -> Swatch {
        if self.scene.has_solid_marks() {
            return Swatch::from_color(solid_color);
        }
        let is_on_floor = self.scene.style.view == View::Path;
        Swatch {
            background: if is_on_floor {
                PaletteColor::FLOOR
            } else {
                PaletteColor::REACHED
            },
            shape: Some(shape),
        }
    }
}

fn format_depth_label(max_depth: u32) -> String {
    if max_depth > 0 {
        message!("draw-legend-depth-range", max_depth)
    } else {
        message!("draw-legend-depth")
    }
}

fn paint_entrance_letter(surface: &mut dyn Surface, rect: Rect) {
    marks::paint_endpoint_label(surface, rect, ENTRANCE_LETTER);
}

fn paint_sample_cost(surface: &mut dyn Surface, rect: Rect) {
    marks::paint_cost(surface, rect, SAMPLE_COST.into(), &SAMPLE_COST.to_string());
}

fn paint_sample_number(surface: &mut dyn Surface, rect: Rect) {
    let style = TextStyle::fit_to_cell(surface.get_typeface(), rect.width, 1).with_color(PaletteColor::CELL_TEXT);
    surface.draw_centered_text(rect, style, &SAMPLE_NUMBER.to_string());
}

fn paint_link_stripe(surface: &mut dyn Surface, rect: Rect) {
    paint_stripe(surface, rect, marks::get_link_width(rect.height), PaletteColor::LINK);
}

fn paint_branch_stripe(surface: &mut dyn Surface, rect: Rect) {
    paint_stripe(
        surface,
        rect,
        marks::get_branch_width(rect.height),
        PaletteColor::BRANCH,
    );
}

fn paint_path_stripe(surface: &mut dyn Surface, rect: Rect) {
    paint_stripe(surface, rect, marks::get_path_width(rect.height), PaletteColor::PATH);
}
