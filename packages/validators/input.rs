/// An ICPC input validator: exit 42 if standard input is a valid input, byte for byte, or else 43.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    match canonical_input(&input) {
        Ok(canonical) if canonical == input => std::process::exit(42),
        Ok(_) => eprintln!("the input is not written exactly as the statement says"),
        Err(error) => eprintln!("{}", error),
    }
    std::process::exit(43);
}
