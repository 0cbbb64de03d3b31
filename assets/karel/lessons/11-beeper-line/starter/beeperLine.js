function start() {
    // Your program goes here.
}
