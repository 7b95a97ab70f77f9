#include "build/trades.h"

#include "base/error.h"
#include "block/text.h"

const char *const stl_trades[TRADES] = {
    "farmer",       "cleric",   "shepherd",  "librarian",     "armorer",     "butcher",  "mason",
    "cartographer", "fletcher", "toolsmith", "leatherworker", "weaponsmith", "fisherman"};

settle_status stl_trade_find(const char *name, const char **trade, settle_error *error) {
    for (int i = 0; i < TRADES; i++) {
        *trade = stl_trades[i];
        if (span_is(without_namespace(span_of(name)), *trade)) return SETTLE_OK;
    }
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "'%s' is no profession with a workstation", name);
}
