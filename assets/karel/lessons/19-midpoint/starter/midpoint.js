function start() {
    // Can you do it without counting?
}
