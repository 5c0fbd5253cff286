//! The worked examples of this module and of docs/methods/sandwich.md.

use super::next_state::NextState;
use super::rays::{RayStep, Rays};
use super::remainder::Remainder;
use super::{RowLeg, StateRun, Strip, settle_states};
use crate::model::{Cell, Cut, Orientation, Side, Tray};
use crate::ray::{Goal, Ray};

/// docs/methods/figures/sandwich-chains.txt.
const TRAY_OF_THE_FIGURES: &str = "9 12
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NZZZZZZZZZZN
    NZZNNNNNNNZZ
    NZNNNZNZNNZZ
    NZNNNNZNNNZZ
    NZZZZZZZNNZZ
    NZZZZZZZNNZZ
    NNNNNNNNZZZZ";

fn two_in_a_row(start: Cell, leg: RowLeg, first_cost: u32, cost_step: i32) -> RayStep {
    let run = StateRun { start, length: 2, orientation: Orientation::Row, leg };
    RayStep::Grew(Strip { run, first_cost, cost_step })
}

#[test]
fn rays_wait_and_grow_as_in_the_example() {
    let tray: Tray = "3 3\nZNN\nNZZ\nNZZ".parse().unwrap();
    let by_columns = tray.bits.transposed().unwrap();
    let mut rays = Rays::new(&tray, &by_columns).unwrap();
    let west = Ray::new(Side::West, 1);
    let north = Ray::new(Side::North, 1);
    let east = Ray::new(Side::East, 0);
    rays.step(Ray::new(Side::West, 2)).unwrap();
    rays.step(west).unwrap();
    assert_eq!(rays.length(west), 1);

    assert_eq!(rays.step(west).unwrap(), RayStep::WaitsFor(Goal::new(north, 1)));
    assert_eq!(rays.step(north).unwrap(), RayStep::WaitsFor(Goal::new(east, 1)));
    let in_row_0 = two_in_a_row(Cell { row: 0, col: 1 }, RowLeg::East, 4, -2);
    assert_eq!(rays.step(east).unwrap(), in_row_0);
    for ray in [west, north] {
        assert_eq!(rays.tips.of(ray).remainder, Remainder::default());
    }
    let in_row_1 = two_in_a_row(Cell { row: 1, col: 1 }, RowLeg::West, 10, 2);
    assert_eq!(rays.step(west).unwrap(), in_row_1);
    assert_eq!(rays.tips.of(west).remainder.lanes, [1, 0, 1, 0, 1, 0, 0, 0]);
    assert_eq!(rays.step(west).unwrap(), RayStep::Ended);
}

#[test]
fn the_recurrence_gives_the_table_of_the_method() {
    let tray: Tray = TRAY_OF_THE_FIGURES.parse().unwrap();
    let a = Remainder { lanes: [3, 3, 2, 4, 2, 2, 2, 2] };
    let b = Remainder { lanes: [3, 0, 1, 2, 2, 2, 0, 0] };
    assert!(a.exceeds_anywhere(&b) && !b.exceeds_anywhere(&a));

    let s = NextState::new(&tray.bits, Ray::new(Side::West, 4), 5, Cut::Z);
    let mut remainder = a.max(&b);
    assert_eq!(s.cells_in_box(&remainder, &tray.bits), 3);
    s.narrow(&mut remainder, Cut::N, Cut::N);
    assert_eq!(remainder.lanes, [4, 3, 5, 4, 5, 2, 2, 2]);
    assert_eq!(s.price_strip(1, &remainder, &tray).first_cost, 184);
}

#[test]
fn the_states_of_the_figures_cost_what_the_method_says() {
    let tray: Tray = TRAY_OF_THE_FIGURES.parse().unwrap();
    let costs_of = |row, col, leg| {
        let mut costs = Vec::new();
        settle_states(&tray, |settled| {
            if settled.run().leg == leg {
                costs.extend(settled.cost_in(Cell { row, col }));
            }
            Ok(())
        })
        .unwrap();
        costs
    };
    assert_eq!(costs_of(4, 4, RowLeg::West), [176]);
    assert_eq!(costs_of(3, 5, RowLeg::East), [110]);
    assert_eq!(costs_of(4, 5, RowLeg::West), [184]);
}
