/* What the game asks of its web page, through imports.js, and what the page tells it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* As RpHost's. */
bool rp_page_data_folder(char *path, size_t size);
void rp_page_choose_file(void);
void rp_page_alert(const char *message);
void rp_page_copy(const char *text);
/* The text that was last pasted or copied, to be freed. */
char *rp_page_pasted(void);
void rp_page_show_files(void);
/* The parts of an RpLink. Those that it lacks are NULL. */
void rp_page_share(const char *options, const char *file_name, const void *file, size_t size);

/* A driver that only imitates a GPU does not count. */
bool rp_page_has_gpu(void);
void rp_page_set_full_screen(bool full);
/* Calls `frame` whenever the browser is about to paint, until it returns false. */
void rp_page_run(bool (*frame)(void));
/* From within that: lets the browser paint and hand over input, if it can pause WebAssembly. */
void rp_page_yield(void);
/* After the first frame, and after the last. */
void rp_page_started(void);
void rp_page_closed(void);

/* Coverage, to be freed. `box` gets its left and top from the pen, its width and height, and the advance. With no
 * word, it draws the one character. */
uint8_t *rp_page_draw_text(const char *word, uint32_t character, int size, bool is_bold, float box[5]);

/* The page calls these at any time between frames. */
void rp_page_on_file(const char *path);
void rp_page_on_hiding(void);
void rp_page_on_windowed(void);
