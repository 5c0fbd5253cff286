type Finding = Result<(accepted::Accepted, Option<String>), error::Error>;

/// The first pass gives the input of the second. The answer file holds the words.
fn validate(input: &str, answer: &str, output: &str) -> Finding {
    if passes::is_second_input(input) {
        return Ok((check_words(&passes::expected_words(input, answer)?, output)?, None));
    }
    let grids = check(input, output)?;
    let next_input = passes::second_input(&grids);
    Ok((grids, Some(next_input)))
}
