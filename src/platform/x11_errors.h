/* SDL wakes its event loop with a message to the window, sent on a second connection. A busy X
 * server can get to it after the window has gone, and Xlib ends the program for that error. */
#pragma once

/* Has that one error ignored from now on. Call it once, before SDL's video starts: SDL puts back
 * the handler that it found before it closes that connection. */
void x11_ignore_late_messages(void);
