/* The dialogs that say what a class is marked from: its assignment, roster and hand-ins. */
#pragma once

#include "games/karel/scene/classroom/mark/session.h"

void karel_class_files_dialog(ClassSession *session);
void karel_ask_for_handins(ClassSession *session);
void karel_ask_for_roster(ClassSession *session);
