// New questions:
//     beepersPresent()
//     beepersInBag()
function start() {
    pickBeeper();
    move();
    putBeeper();
}
