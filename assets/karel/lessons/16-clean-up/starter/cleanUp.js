function start() {
    sweepStreet();
    // Then every street above it.
}

// Starts at the west end,
// facing east.
// Ends there again, facing north.
function sweepStreet() {
}
