/* Stocks chests and barrels. A list of goods is of names, each with the most that a stack may have. */
#include "base/error.h"
#include "life/life.h"

enum { FEWEST_STACKS = 3, MOST_STACKS = 6 };

static settle_status stock(worksite *site, settle_position position, const char *kind, settle_error *error) {
    word_list goods = stl_kit_words(&site->style, stl_kit_name(kind, "goods").text);
    random_stream random = random_open(site->seed + position_key(position), STREAM_GOODS, 0);
    settle_item items[MOST_STACKS];
    settle_chest chest = {
        position, (uint32_t)min_int(random_between(&random, FEWEST_STACKS, MOST_STACKS), goods.count / 2),
        items};
    uint64_t next = 2 * (uint64_t)random_below(&random, goods.count / 2);
    for (uint32_t i = 0; i < chest.item_count; i++, next += 2) {
        int most = nth_number(goods, next + 1);
        items[i] = (settle_item){.id = nth_word(goods, next),
                                 .count = (uint32_t)random_between(&random, (most + 2) / 3, most)};
    }
    return chest.item_count ? add_extras(site, (settle_batch){.chest_count = 1, .chests = &chest}, error)
                            : SETTLE_OK;
}

static settle_status stock_building(worksite *site, const building_site *building, settle_error *error) {
    const char *trade = building->design.outline.trade;
    settle_box box = drawn_box(&building->design);
    for (size_t i = 0; i < box_size(&box); i++)
        if (is_storage(designed_block(&building->design, box_position(&box, i))))
            TRY(stock(site, in_world(building, box_position(&box, i)), trade ? trade : "hall", error));
    return SETTLE_OK;
}

settle_status stl_life_add_goods(worksite *site, settle_error *error) {
    for (int i = 0; i < site->count; i++) TRY(stock_building(site, &site->buildings[i], error));
    for (size_t i = 0; i < site->props.count; i++) {
        const prop *item = &site->props.items[i];
        for (int j = 0; j < module_size(item->piece); j++) {
            module_block block = module_block_at(item->piece, item->where, j);
            if (is_storage(block.state)) TRY(stock(site, block.position, item->name.text, error));
        }
    }
    return SETTLE_OK;
}
