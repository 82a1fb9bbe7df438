/* The words that files use for each enumeration, in its order and ending in NULL. They are never translated. */
#pragma once

/* Marks a text for translation without GLib. */
#ifndef N_
#define N_(String) (String)
#endif

extern const char *const gw_color_words[];
extern const char *const gw_special_kind_words[];
extern const char *const gw_layer_words[];
extern const char *const gw_home_words[]; /* the same, as the layer of a kind */
extern const char *const gw_sort_words[];
extern const char *const gw_class_words[];
extern const char *const gw_cause_words[]; /* by bit, as are the next two */
extern const char *const gw_blocking_words[];
extern const char *const gw_parameter_words[];
extern const char *const gw_role_words[];
extern const char *const gw_randomness_words[];
extern const char *const gw_budget_words[];
extern const char *const gw_ends_words[];
extern const char *const gw_objective_words[];
extern const char *const gw_rating_words[];
extern const char *const gw_stars_words[];
extern const char *const gw_line_direction_words[];
extern const char *const gw_on_stuck_words[];
extern const char *const gw_status_words[];
extern const char *const gw_direction_words[];
extern const char *const gw_rarity_words[];
extern const char *const gw_extent_words[];
extern const char *const gw_content_words[];

/* The index of an exact match, or -1. */
int gw_word_find (const char *const *words, const char *word);
