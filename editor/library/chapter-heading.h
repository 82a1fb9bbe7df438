/* A chapter's name above its levels. */
#pragma once

#include "editor/library/grid-layout.h"
#include "editor/widgets/panel.h"

#define GW_TYPE_CHAPTER_HEADING (gw_chapter_heading_get_type ())
G_DECLARE_FINAL_TYPE (GwChapterHeading, gw_chapter_heading, GW, CHAPTER_HEADING, GwPanel)

/* A large one also counts the levels, and has the chapter's menu. */
GtkWidget *gw_chapter_heading_new (gboolean large);
void gw_chapter_heading_set_section (GwChapterHeading *self, const GwSection *section);
