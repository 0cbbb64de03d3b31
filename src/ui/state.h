/* What a Ui remembers between passes. For the files of this layer only. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"
#include "ui/menu.h"
#include "ui/pass.h"

typedef uint64_t UiId; /* 0 is no control */

typedef struct {
    UiId id;
    UiId name;
    Rect rect; /* clipped */
    unsigned flags;
    int depth;
} Area;

typedef ARRAY(Area) Areas;

typedef struct {
    uint64_t key;
    UiId focus;
    bool focus_is_new; /* its control may not have been drawn yet */
} Layer;

typedef struct {
    UiId id;
    float from;
    float to;
    int64_t start;
    bool seen;
} Glide;

/* The open list of a drop-down. */
typedef struct {
    UiId owner;
    bool owner_seen;
    Rect anchor;
    ARRAY(MenuItem) items;
    Menu menu;
    UiId answered; /* the drop-down that has yet to collect `answer` */
    int answer;
} Popup;

typedef struct {
    UiId wanted_by; /* in this pass */
    UiId id;        /* which has wanted it since `since` */
    int64_t since;
    Rect anchor;
    Buffer text;
    /* The enabled controls that the pointer and the focus were last on, until they leave. */
    Rect usable_at_pointer;
    UiId usable_at_focus;
} Tooltip;

/* A number being typed into a stepper. */
typedef struct {
    UiId id;
    int value;
} Typed;

typedef struct {
    Buffer text;
    size_t cursor; /* bytes */
} Composition;

enum { MAX_LAYERS = 12 };

struct UiState {
    Event event;
    bool taken;
    bool in_pass;
    bool again;
    Areas areas;
    Areas previous;
    Layer layers[MAX_LAYERS];
    int depth; /* of the layer being drawn */
    int top;   /* the highest layer of the last pass, which gets the input */
    Vec pointer;
    Vec origin;
    Vec delta;
    UiId hot;     /* under the pointer */
    UiId wheeled; /* would get the wheel */
    UiId active;  /* held down */
    PointerButton button;
    float grip; /* how far down a scroll bar's thumb it is held */
    ARRAY(Glide) glides;
    Popup popup;
    Tooltip tooltip;
    Typed typed;
    int64_t wake;
    Cursor cursor;
    Rect caret;
    Composition composition;
    char *clipboard;
};

/* NULL if there is none with that id. */
const Area *areas_find(const Areas *areas, UiId id);

/* The id of the first control of that name in the current layer. */
UiId state_id_of(const UiState *state, const char *name);

/* Whether the event ends a drag. */
bool state_is_release(const UiState *state);

/* Drawn last, above everything. */
void popup_draw(Ui *ui);
void tooltip_draw(Ui *ui);

/* ui_area for a control: a disabled one does nothing and shows its reason. */
Touch control_area(Ui *ui, const char *name, Rect rect, unsigned flags, const char *disabled);

Color control_ink(const Ui *ui, const char *disabled);

/* The plain button's shape, as the pointer and the focus make it look. */
void control_frame(Ui *ui, Rect rect, const Touch *touch, bool framed);
