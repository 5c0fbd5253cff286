type Finding = Result<(accepted::Accepted, Option<String>), error::Error>;

/// The input alone decides, and no pass follows.
fn validate(input: &str, _answer: &str, output: &str) -> Finding {
    Ok((check(input, output)?, None))
}
