/* The professions that have a workstation. data/trades.txt furnishes them. */
#ifndef STL_TRADES_H
#define STL_TRADES_H

#include <settle/base.h>

/* The first few are in the order that a small village needs them. */
enum {
    TRADE_FARMER,
    TRADE_CLERIC,
    TRADE_SHEPHERD,
    TRADE_LIBRARIAN,
    TRADE_ARMORER,
    TRADE_BUTCHER,
    TRADE_MASON,
    TRADE_CARTOGRAPHER,
    TRADE_FLETCHER,
    TRADE_TOOLSMITH,
    TRADE_LEATHERWORKER,
    TRADE_WEAPONSMITH,
    TRADE_FISHERMAN,
    TRADES,
    TRADE_ANY = TRADE_ARMORER
};

extern const char *const stl_trades[TRADES];

/* Gives the table's own copy of the name. */
settle_status stl_trade_find(const char *name, const char **trade, settle_error *error);

#endif
