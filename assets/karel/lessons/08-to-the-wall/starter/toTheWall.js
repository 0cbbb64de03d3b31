// A while loop looks like this:
//     while (frontIsClear()) {
//         ...
//     }
function start() {
    for (let i = 0; i < 5; i++) {
        move();
    }
    putBeeper();
}
