// An if looks like this:
//     if (noBeepersPresent()) {
//         ...
//     }
function start() {
    while (frontIsClear()) {
        fillGap();
        move();
    }
    fillGap();
}

function fillGap() {
    putBeeper();
}
