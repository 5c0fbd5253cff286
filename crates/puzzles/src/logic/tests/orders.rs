use super::*;

#[test]
fn an_order_is_met_or_refused() {
    let mut rng = Rng::from_seed(2);
    let grid = random(&mut rng);
    let order = |range: &str, strategy, clues| Order {
        rating: Some(Rating::parse_range(range).unwrap()),
        strategy,
        clues,
        ..Order::default()
    };
    for order in [
        order("..1.2", None, Some(45)),
        order("2.6..3.4", None, Some(28)),
        order("8.2..", None, None),
        order("..", Some(Strategy::XyWing), None),
    ] {
        let puzzle = make_to_order(&grid, &order, &mut rng).unwrap();
        let rated = rate(&puzzle).unwrap();
        assert_eq!(solve(&puzzle).unwrap(), grid);
        assert!(order.rating.unwrap().contains(&rated.rating));
        assert!(order.strategy.is_none_or(|it| it == rated.strategy));
        assert!(order.clues.is_none_or(|it| it == puzzle.clue_count()));
        assert!((0..81).all(|at| (puzzle.cells()[at] == 0) == (puzzle.cells()[80 - at] == 0)));
    }
    for (order, cause) in [
        (order("3..2", None, None), "3.0 is above 2.0"),
        (order("5..", Some(Strategy::XWing), None), "x-wing is rated 3.2"),
        (order("..", None, Some(16)), "17 to 81"),
        (order("7..", None, Some(80)), "with 80 clues is rated 1.0, but the rating is to be 7.0"),
        (order("7..", None, Some(75)), "nearest has 75 clues and is rated 1.2"),
        (order("1.3..1.4", None, None), "no technique is rated 1.3 to 1.4"),
        (order("12..", None, None), "rated above 9.9"),
        (order("4.1", Some(Strategy::Skyscraper), None), "skyscraper is rated 4.0 or 4.3"),
        (
            Order { level: Some(Level::Easy), ..order("..", Some(Strategy::XWing), None) },
            "easy is rated",
        ),
        (Order { stars: vec![Stars::MOST], ..order("..3", None, None) }, "5 stars is rated 6.5"),
    ] {
        let error = make_to_order(&grid, &order, &mut rng).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    assert!(
        ["", "1.25", "13", "-1", "nan", "1..2..3"]
            .iter()
            .all(|it| Rating::parse_range(it).is_err())
    );
}

#[test]
fn stars_are_bands_of_the_rating() {
    let stars = [0, 15, 16, 25, 26, 34, 35, 64, 65, 120].map(|it| Rating(it).stars().count());
    assert_eq!(stars, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    assert!((0..=120).map(Rating).all(|it| it.stars().ratings().contains(&it)));
    assert!(["0", "6", "", "256", "-1", "two"].iter().all(|it| it.parse::<Stars>().is_err()));
}

#[test]
fn a_puzzle_has_the_stars_asked_and_no_order_that_it_meets_is_refused() {
    let fresh = (1..=5).flat_map(|stars| made(stars, 40).map(move |puzzle| (puzzle, Some(stars))));
    // Such ratings are too rare to be made to order.
    let examples = examples().filter(|(_, strategy)| *strategy != Strategy::NestedChains);
    for (puzzle, asked) in fresh.chain(examples.map(|(puzzle, _)| (puzzle, None))) {
        let Rated { rating, strategy } = rate(&puzzle).unwrap();
        assert_eq!(stars_unchecked(&puzzle, &solve(&puzzle).unwrap()), rating.stars());
        assert!(asked.is_none_or(|asked| asked == rating.stars().count()));
        let met = Order {
            stars: vec![rating.stars()],
            rating: Some(rating..=rating),
            strategy: Some(strategy),
            level: Some(grade(&puzzle).unwrap().level()),
            clues: Some(puzzle.clue_count()),
            ..Order::default()
        };
        met.check().unwrap();
    }
}

#[test]
fn with_stars_one_seed_gives_each_grid_other_blanks() {
    let order = Order { stars: vec![Stars::FEWEST], clues: Some(45), ..Order::default() };
    let mut rng = Rng::from_seed(3);
    let blanks = |_| {
        let puzzle = make_to_order(&random(&mut rng), &order, &mut Rng::from_seed(1)).unwrap();
        puzzle.cells().map(|digit| digit == 0)
    };
    assert_eq!((0..200).map(blanks).collect::<HashSet<_>>().len(), 200);
}
