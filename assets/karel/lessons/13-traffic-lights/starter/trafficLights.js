// An if with an else looks like this:
//     if (beepersPresent()) {
//         ...
//     } else {
//         ...
//     }
function start() {
    paintCorner(GREEN);
    move();
    paintCorner(RED);
}
