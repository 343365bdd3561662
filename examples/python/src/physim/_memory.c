/*
 * Where a struct's bytes lie, and the calls that a game makes every frame. Through cffi, making the
 * Python objects would take several times as long as the library does.
 */
#define Py_LIMITED_API 0x030b0000
#include <Python.h>
#include <structmember.h>

#include <stdbool.h>
#include <stdint.h>

/* The library's functions of each shape, whatever their result and struct. Errors go unasked. */
typedef int32_t (*sample_one)(void *result, double time, void *state, size_t size, void *error);
typedef int32_t (*sample_all)(void *result, double time, void *states, size_t stride,
                              size_t capacity, void *error);
typedef int32_t (*get_list)(void *result, void *items, size_t stride, size_t capacity,
                            size_t *count, void *error);

typedef struct memory {
    PyObject head;
    PyObject *owner; /* any writable buffer */
    Py_ssize_t at;
    PyObject *pointer; /* cffi's, made when it is first needed */
} memory;

static void free_object(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF(type);
}

static void free_memory(PyObject *self)
{
    Py_XDECREF(((memory *)self)->owner);
    Py_XDECREF(((memory *)self)->pointer);
    free_object(self);
}

static PyObject *get_pointer(PyObject *self, void *unused)
{
    (void)unused;
    memory *place = (memory *)self;
    if (!place->pointer)
        place->pointer = PyObject_CallMethod(self, "_point", NULL);
    return Py_XNewRef(place->pointer);
}

static PyObject *view(PyObject *kind, PyObject *owner, size_t at)
{
    memory *made = (memory *)PyType_GenericAlloc((PyTypeObject *)kind, 0);
    if (made) {
        made->owner = Py_NewRef(owner);
        made->at = (Py_ssize_t)at;
    }
    return (PyObject *)made;
}

/*
 * A result's reentrant lock, for calls that release the GIL. Those below keep the GIL, so they need
 * only see that nobody holds it, which is quicker than to take it.
 */
typedef struct result_lock {
    PyObject head;
    void *result;
    PyThread_type_lock mutex;
    unsigned long holder;
    size_t depth;
} result_lock;

static PyObject *new_lock(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    (void)keywords;
    PyObject *address;
    if (!PyArg_ParseTuple(arguments, "O!", &PyLong_Type, &address))
        return NULL;
    result_lock *lock = (result_lock *)PyType_GenericAlloc(type, 0);
    if (!lock)
        return NULL;
    lock->result = PyLong_AsVoidPtr(address);
    lock->mutex = PyThread_allocate_lock();
    if (lock->mutex)
        return (PyObject *)lock;
    Py_DECREF(lock);
    return PyErr_NoMemory();
}

static void free_lock(PyObject *self)
{
    if (((result_lock *)self)->mutex)
        PyThread_free_lock(((result_lock *)self)->mutex);
    free_object(self);
}

static PyObject *enter_lock(PyObject *self, PyObject *unused)
{
    (void)unused;
    result_lock *lock = (result_lock *)self;
    unsigned long thread = PyThread_get_thread_ident();
    bool is_ours = lock->depth > 0 && lock->holder == thread;
    if (!is_ours && !PyThread_acquire_lock(lock->mutex, NOWAIT_LOCK)) {
        PyThreadState *waiting = PyEval_SaveThread();
        PyThread_acquire_lock(lock->mutex, WAIT_LOCK);
        PyEval_RestoreThread(waiting);
    }
    lock->holder = thread;
    lock->depth++;
    return Py_NewRef(Py_None);
}

static PyObject *exit_lock(PyObject *self, PyObject *const *arguments, Py_ssize_t count)
{
    (void)arguments, (void)count;
    result_lock *lock = (result_lock *)self;
    if (--lock->depth == 0)
        PyThread_release_lock(lock->mutex);
    return Py_NewRef(Py_None);
}

/* Each call starts with a result's lock and a tuple of the rest of these. */
typedef struct call {
    const result_lock *lock;
    uintptr_t function;
    size_t size;    /* of the struct that it fills */
    PyObject *kind; /* that struct's class */
} call;

static call read_call(PyObject *const *arguments)
{
    PyObject *parts = arguments[1];
    return (call){(result_lock *)arguments[0], PyLong_AsSize_t(PyTuple_GetItem(parts, 0)),
                  PyLong_AsSize_t(PyTuple_GetItem(parts, 1)), PyTuple_GetItem(parts, 2)};
}

/* NOLINTBEGIN(performance-no-int-to-ptr): Python holds the functions' addresses as integers. */
static PyObject *sample(PyObject *module, PyObject *const *arguments, Py_ssize_t count)
{
    (void)module, (void)count;
    call c = read_call(arguments);
    double time = PyFloat_AsDouble(arguments[2]);
    PyObject *bytes =
        PyErr_Occurred() ? NULL : PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)c.size);
    if (!bytes)
        return NULL;
    bool is_filled = c.lock->depth == 0 &&
                     ((sample_one)c.function)(c.lock->result, time, PyByteArray_AsString(bytes),
                                              c.size, NULL) == 0;
    PyObject *state = is_filled ? view(c.kind, bytes, 0) : Py_NewRef(Py_None);
    Py_DECREF(bytes);
    return state;
}

static PyObject *sample_into(PyObject *module, PyObject *const *arguments, Py_ssize_t count)
{
    (void)module, (void)count;
    call c = read_call(arguments);
    double time = PyFloat_AsDouble(arguments[2]);
    Py_buffer rows;
    if (PyErr_Occurred() || PyObject_GetBuffer(arguments[3], &rows, PyBUF_WRITABLE) != 0)
        return NULL;
    size_t capacity = (size_t)rows.len / c.size;
    bool is_filled = c.lock->depth == 0 && ((sample_all)c.function)(c.lock->result, time, rows.buf,
                                                                    c.size, capacity, NULL) == 0;
    PyBuffer_Release(&rows);
    return PyBool_FromLong(is_filled);
}

static PyObject *read_list(PyObject *module, PyObject *const *arguments, Py_ssize_t count)
{
    (void)module, (void)count;
    call c = read_call(arguments);
    get_list get = (get_list)c.function;
    size_t length = 0;
    if (c.lock->depth > 0 || get(c.lock->result, NULL, c.size, 0, &length, NULL) != 0)
        return Py_NewRef(Py_None);
    PyObject *bytes = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(length * c.size));
    if (!bytes)
        return NULL;
    get(c.lock->result, PyByteArray_AsString(bytes), c.size, length, &length, NULL);
    PyObject *list = PyList_New((Py_ssize_t)length);
    for (size_t i = 0; list && i < length; i++) {
        PyObject *item = view(c.kind, bytes, i * c.size);
        if (!item || PyList_SetItem(list, (Py_ssize_t)i, item) != 0)
            Py_CLEAR(list);
    }
    Py_DECREF(bytes);
    return list;
}
/* NOLINTEND(performance-no-int-to-ptr) */

static PyMemberDef members[] = {{"_owner", T_OBJECT_EX, offsetof(memory, owner), 0, NULL},
                                {"_at", T_PYSSIZET, offsetof(memory, at), 0, NULL},
                                {"_pointer", T_OBJECT_EX, offsetof(memory, pointer), 0, NULL},
                                {0}};
static PyGetSetDef properties[] = {{"_c", get_pointer, NULL, NULL, NULL}, {0}};
static PyType_Slot slots[] = {{Py_tp_dealloc, (void *)free_memory},
                              {Py_tp_members, members},
                              {Py_tp_getset, properties},
                              {0}};
static PyType_Spec memory_type = {"physim._memory.Memory", sizeof(memory), 0,
                                  Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};

#define FAST_CALL(function) (PyCFunction)(void (*)(void))(function), METH_FASTCALL, NULL

static PyMethodDef lock_methods[] = {
    {"__enter__", enter_lock, METH_NOARGS, NULL}, {"__exit__", FAST_CALL(exit_lock)}, {0}};
static PyType_Slot lock_slots[] = {{Py_tp_new, (void *)new_lock},
                                   {Py_tp_dealloc, (void *)free_lock},
                                   {Py_tp_methods, lock_methods},
                                   {0}};
static PyType_Spec lock_type = {"physim._memory.Lock", sizeof(result_lock), 0, Py_TPFLAGS_DEFAULT,
                                lock_slots};

static PyMethodDef functions[] = {{"sample", FAST_CALL(sample)},
                                  {"sample_into", FAST_CALL(sample_into)},
                                  {"read_list", FAST_CALL(read_list)},
                                  {0}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "physim._memory",
                                 .m_methods = functions};

PyMODINIT_FUNC PyInit__memory(void)
{
    PyObject *module = PyModule_Create(&definition);
    PyType_Spec *const specs[] = {&memory_type, &lock_type};
    for (size_t i = 0; module && i < 2; i++) {
        PyObject *type = PyType_FromSpec(specs[i]);
        if (!type || PyModule_AddType(module, (PyTypeObject *)type) != 0)
            Py_CLEAR(module);
        Py_XDECREF(type);
    }
    return module;
}
