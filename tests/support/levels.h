/* Compares levels field by field, without the writer, which is what such a comparison usually tests. */
#pragma once

#include "format/level/document.h"

/* Aborts if they differ in anything but the `origin` of their entries. */
void levels_assert_same (const GwLevel *expected, const GwLevel *actual);
void levels_assert_same_catalog (const GwCatalog *expected, const GwCatalog *actual);
