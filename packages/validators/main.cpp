// The exit status is VALID or INVALID, as the judge's convention has them.
int main() {
    try {
        Exact input;
        validate(input);
        return VALID;
    } catch (const Invalid& invalid) {
        std::cerr << "FAIL " << invalid.message << '\n';
        return INVALID;
    }
}
