#include "editor/library/grid-layout.h"

#include "editor/model/files/level-filter.h"

enum {
  MARK_THICKNESS = 3
};

void
gw_grid_layout_init (GwGridLayout *layout)
{
  *layout = (GwGridLayout){ g_ptr_array_new (), g_array_new (FALSE, FALSE, sizeof (GwSection)), .columns = 1 };
}

void
gw_grid_layout_clear (GwGridLayout *layout)
{
  g_ptr_array_unref (layout->files);
  g_array_unref (layout->sections);
}

static guint
add_chapter (GwGridLayout *layout, GwSection section, gboolean even_if_empty)
{
  for (; section.first + section.count < layout->files->len; section.count++) {
    const GwEntry *entry = gw_level_file_get_entry (layout->files->pdata[section.first + section.count]);
    if (entry->shelf != section.shelf || (section.chapter >= 0 && entry->chapter != section.chapter))
      break;
  }
  section.n_levels = gw_count_levels (layout->files, section.first, section.count);
  if (section.count > 0 || even_if_empty)
    g_array_append_val (layout->sections, section);
  return section.count;
}

void
gw_grid_layout_fill (GwGridLayout *layout, const GwLibrary *library, GPtrArray *files, GwGrouping grouping)
{
  g_ptr_array_unref (layout->files);
  layout->files = g_ptr_array_ref (files);
  g_array_set_size (layout->sections, 0);
  guint placed = 0;
  for (guint i = 0; grouping != GW_GROUP_NONE && i < library->shelves->len; i++) {
    GwShelf *shelf = library->shelves->pdata[i];
    int n_chapters = (int) shelf->settings->chapters->len;
    for (int chapter = 0; chapter < n_chapters; chapter++)
      placed += add_chapter (layout, (GwSection){ shelf, chapter, TRUE, placed }, grouping == GW_GROUP_ALL_CHAPTERS);
    placed
        += add_chapter (layout, (GwSection){ shelf, -1, n_chapters > 0 || library->shelves->len > 1, placed }, FALSE);
  }
  GwSection rest = { NULL, -1, FALSE, placed, files->len - placed };
  if (rest.count > 0)
    g_array_append_val (layout->sections, rest);
}

GwSection *
gw_grid_layout_section (const GwGridLayout *layout, guint section)
{
  return &g_array_index (layout->sections, GwSection, section);
}

static int
tiles_top (const GwGridLayout *layout, const GwSection *section)
{
  return section->top + (section->titled ? layout->heading_height : layout->margin);
}

static int
count_rows (const GwGridLayout *layout, const GwSection *section)
{
  return ((int) section->count + layout->columns - 1) / layout->columns;
}

void
gw_grid_layout_fit (GwGridLayout *layout, int width, int least_width)
{
  int room = MAX (width - 2 * layout->margin, 1), y = 0;
  layout->columns = least_width > 0 ? MAX (room / least_width, 1) : 1;
  layout->tile_width = room / layout->columns;
  for (guint i = 0; i < layout->sections->len; i++) {
    GwSection *section = gw_grid_layout_section (layout, i);
    section->top = y;
    y = tiles_top (layout, section) + count_rows (layout, section) * layout->tile_height;
  }
  layout->height = y + layout->margin;
}

GwSection *
gw_grid_layout_section_of (const GwGridLayout *layout, guint index)
{
  GwSection *section = gw_grid_layout_section (layout, 0);
  while (index >= section->first + section->count)
    section++;
  return section;
}

graphene_rect_t
gw_grid_layout_tile (const GwGridLayout *layout, guint index)
{
  const GwSection *section = gw_grid_layout_section_of (layout, index);
  int offset = (int) (index - section->first), row = offset / layout->columns;
  return GRAPHENE_RECT_INIT (layout->margin + offset % layout->columns * layout->tile_width,
                             tiles_top (layout, section) + row * layout->tile_height, layout->tile_width,
                             layout->tile_height);
}

guint
gw_grid_layout_section_at (const GwGridLayout *layout, double y)
{
  guint found = 0;
  while (found + 1 < layout->sections->len && gw_grid_layout_section (layout, found + 1)->top <= y)
    found++;
  return found;
}

guint
gw_grid_layout_row_start (const GwGridLayout *layout, double y)
{
  const GwSection *section = gw_grid_layout_section (layout, gw_grid_layout_section_at (layout, y));
  guint row = MAX ((int) y - tiles_top (layout, section), 0) / layout->tile_height;
  return section->first + MIN (row * layout->columns, section->count);
}

GwGap
gw_grid_layout_gap_at (const GwGridLayout *layout, double x, double y, graphene_rect_t *mark)
{
  GwGap gap = { gw_grid_layout_section_at (layout, y) };
  const GwSection *section = gw_grid_layout_section (layout, gap.section);
  int top = tiles_top (layout, section), rows = count_rows (layout, section), count = (int) section->count;
  if (layout->columns == 1 || rows == 0) {
    int row = CLAMP ((int) (y - top + layout->tile_height / 2.0) / layout->tile_height, 0, count);
    gap.offset = row;
    *mark = GRAPHENE_RECT_INIT (layout->margin, top + row * layout->tile_height - 1,
                                layout->columns * layout->tile_width, MARK_THICKNESS);
    return gap;
  }
  int row = CLAMP ((int) (y - top) / layout->tile_height, 0, rows - 1);
  int in_row = MIN (layout->columns, count - row * layout->columns);
  int column = y < top ? 0
               : y >= top + rows * layout->tile_height
                   ? in_row
                   : (int) (x - layout->margin + layout->tile_width / 2.0) / layout->tile_width;
  column = CLAMP (column, 0, in_row);
  gap.offset = row * layout->columns + column;
  *mark = GRAPHENE_RECT_INIT (layout->margin + column * layout->tile_width - 1, top + row * layout->tile_height,
                              MARK_THICKNESS, layout->tile_height);
  return gap;
}

static guint
start_of_row (const GwGridLayout *layout, guint index)
{
  return index - (index - gw_grid_layout_section_of (layout, index)->first) % layout->columns;
}

static guint
end_of_row (const GwGridLayout *layout, guint start)
{
  const GwSection *section = gw_grid_layout_section_of (layout, start);
  return MIN (start + layout->columns, section->first + section->count);
}

guint
gw_grid_layout_step_rows (const GwGridLayout *layout, guint index, int rows)
{
  guint start = start_of_row (layout, index), column = index - start;
  for (; rows < 0 && start > 0; rows++)
    start = start_of_row (layout, start - 1);
  for (; rows > 0 && end_of_row (layout, start) < layout->files->len; rows--)
    start = end_of_row (layout, start);
  return MIN (start + column, end_of_row (layout, start) - 1);
}
