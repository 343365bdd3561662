/* An allocator that counts what it lends and can refuse one request. For one thread at a time. */
#ifndef PHYSIM_TESTS_LEDGER_H
#define PHYSIM_TESTS_LEDGER_H

#include <physim/core.h>
#include <stdlib.h>

typedef struct ledger {
    size_t requests; /* so far, the refused one included */
    size_t refuse;   /* the request to refuse, counting from 1; 0 for none */
    size_t live;     /* bytes */
    size_t peak;     /* bytes */
} ledger;

static inline void *ledger_allocate(void *user, size_t size)
{
    ledger *book = user;
    if (++book->requests == book->refuse)
        return NULL;
    book->live += size;
    if (book->live > book->peak)
        book->peak = book->live;
    return malloc(size);
}

static inline void ledger_release(void *user, void *block, size_t size)
{
    ((ledger *)user)->live -= size;
    free(block);
}

static inline physim_allocator ledger_allocator(ledger *book)
{
    return (physim_allocator){ledger_allocate, ledger_release, book};
}

#endif
