/* Choosing by picture. */
#pragma once

#include "editor/model/forms/field.h"
#include "editor/widgets/panel.h"
#include "picture/sprites.h"

/* A small picture that screen readers pass over. */
GtkWidget *gw_icon_new (GwSprites sprites, const char *folder);
void gw_icon_set (GtkWidget *icon, GwSprites sprites, const char *folder);

/* Flat buttons that wrap. */
GtkFlowBox *gw_flow_new (void);
GtkWidget *gw_flow_add_button (GtkFlowBox *flow, GtkWidget *picture, const char *name);

/* A button whose popover offers what a field of tokens, a color or art may be, and types the choice into the entry.
 * It must be inside a panel. */
GtkWidget *gw_picker_new (const GwField *field, GtkEntry *entry);

/* The picture of what such a field holds, the first thing if it is a queue. NULL if it has none. */
GdkPaintable *gw_picker_preview (const GwField *field, const char *text, GwEditor *editor);
