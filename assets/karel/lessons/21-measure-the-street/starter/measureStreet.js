// This adds one to a variable:
//     corners = corners + 1;
function start() {
    let corners = 0;
    while (frontIsClear()) {
        move();
    }
    for (let i = 0; i < corners; i++) {
        putBeeper();
    }
}
