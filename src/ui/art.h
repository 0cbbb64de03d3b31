/* Pieces of the look that several screens draw. */
#pragma once

#include "ui/label.h"

/* A card on the paper. Returns the room inside its padding, less the title, which may be NULL and
 * is shown as given. */
Rect ui_panel(Ui *ui, Rect rect, const char *title);

/* The height of a titled panel with that much content. */
float ui_panel_height(float content_height);

/* Each cuts its line off the top of `rest`: a large figure; a muted name with its value at the
 * right; a control's title, for which it returns the room of the control below it. */
void ui_figure(Ui *ui, Rect *rest, const char *text);
void ui_fact(Ui *ui, Rect *rest, const char *name, const char *value);
Rect ui_field(Ui *ui, Rect *rest, const char *title);

/* A glossy rounded square: a brick's cell or a peg. `roundness` is the corner's share of the side,
 * about 0.12 to 0.28.
 */
void ui_tile(Ui *ui, Rect rect, float roundness, Color color);

/* A card in the middle of a board: "Paused", "Game over". It is not a dialog. `detail` may be NULL.
 * Returns the room for `extra_height` of the caller's own, such as buttons, at its foot. */
Rect ui_banner(Ui *ui, Rect board, const char *title, Color title_color, const char *detail,
               float extra_height);

/* Round a card that floats above others; draw it first. */
void ui_shadow(Ui *ui, Rect rect, float radius);

void ui_progress(Ui *ui, Rect rect, float share);

/* A key's name in a frame, from at.x and centred on at.y. Both return its width. */
float ui_key_cap(Ui *ui, Vec at, const char *name);
float ui_key_cap_width(Ui *ui, const char *name);

/* A small arrow head that points along (dx, dy), one of which is 1 or -1; a tick; a cross. */
void ui_chevron(Ui *ui, Vec center, float size, int dx, int dy, Color color);
void ui_tick(Ui *ui, Vec center, float size, Color color);
void ui_cross(Ui *ui, Vec center, float size, Color color);

void ui_star(Ui *ui, Vec center, float radius, Color color);
