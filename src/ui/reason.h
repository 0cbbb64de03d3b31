/* Why a control is disabled. The controls of widgets.h say this themselves. */
#pragma once

#include "ui/ui.h"

/* Call it after the control's ui_area, with NULL while the control is enabled. The reason is a
 * tooltip for whoever comes to a disabled control. One that becomes disabled under the pointer or
 * the focus, most often by its own click, keeps quiet until they have left it. */
void ui_reason(Ui *ui, const char *disabled);
