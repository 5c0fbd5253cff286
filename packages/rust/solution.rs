fn main() {
    use std::io::{Read, Write};
    let mut bytes = Vec::new();
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    let mut run = || -> Result<(), error::Error> {
        std::io::stdin().read_to_end(&mut bytes)?;
        answer(&String::from_utf8_lossy(&bytes), &mut out)?;
        Ok(out.flush()?)
    };
    if let Err(error) = run() {
        eprintln!("error: {}", error);
        std::process::exit(2);
    }
}
