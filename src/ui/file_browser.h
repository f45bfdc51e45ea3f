/* Browses the computer's folders within a panel, as SDL has no dialog for that. */
#pragma once

#include "base/os/folder.h"
#include "ui/layout.h"

/* With `endings` set, all zero is a new one. */
typedef struct RpFileBrowser {
    const char *const *endings; /* of the files that it lists; ends with NULL */
    RpBytes folder;             /* ends with a slash */
    RpFileEntries entries;
    RpFileEntries places; /* the usual folders of the home folder, and drives, that exist */
    RpBytes chosen;
} RpFileBrowser;

/* Reads its folder afresh. At first that is the user's own. */
void rp_browser_refresh(RpFileBrowser *browser);
/* It takes a header and all the rows of the open panel. Returns the path of a file that has been clicked or typed, or
 * NULL. That is good until the next call. */
const char *rp_browser_show(RpFileBrowser *browser, RpUi *ui);
void rp_browser_free(RpFileBrowser *browser);

/* A web page may not read the computer's folders. In place of them, `choose` opens the system's own dialog, whose file
 * arrives as if dropped; and what is written to the home folder is downloaded. */
void rp_set_file_chooser(RpUi *ui, void (*choose)(void));
bool rp_has_file_chooser(const RpUi *ui);
void rp_choose_file(const RpUi *ui);

typedef struct RpDateText {
    char text[48];
} RpDateText;

/* When a file was last changed, by the local clock. */
RpDateText rp_date_of(const RpFileEntry *file);
