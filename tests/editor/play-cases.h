/* The other files of test-play. */
#pragma once

void add_track_tests (void);
void add_send_tests (void);
void add_mechanics_tests (void);
void add_special_tests (void);
