/* SDL wakes its event loop with a message to the window, sent on a second connection. A busy X
 * server can get to it after the window has gone, and Xlib ends the program for that error. */
#pragma once

/* Has that one error ignored from now on. Call it once, when SDL's video runs on X11. */
void x11_ignore_late_messages(void);
