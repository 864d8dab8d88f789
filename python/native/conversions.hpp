#pragma once

#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include <sknkit/board.hpp>

#include <QImage>
#include <QStringList>

#include <span>

/// Between Python's values and the library's.
namespace sknkit::python {

namespace py = pybind11;

/// Python sees it as sknkit.Error.
struct Failure : std::exception {
    explicit Failure(Diagnostic cause) : cause(std::move(cause)) {}
    Failure(const char* code, const QString& message) : cause{true, code, {}, 0, message, message} {}

    Diagnostic cause;
};

template <class Value>
Value must(Result<Value> result) {
    if (!result)
        throw Failure(result.error());
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

/// Arguments come as pointers, so that None is an Error like any other bad value.
template <class Value>
const Value& given(const Value* value) {
    if (value == nullptr)
        throw Failure("usage", "an argument is None");
    return *value;
}

/// Runs long work without the GIL. It gets a GoOn that ends it on Ctrl+C, which is then raised.
template <class Work>
auto interruptibly(Work work) {
    bool isInterrupted = false;
    const GoOn goOn = [&] {
        const py::gil_scoped_acquire held;
        isInterrupted = isInterrupted || PyErr_CheckSignals() != 0;
        return !isInterrupted;
    };
    auto result = [&] {
        const py::gil_scoped_release released;
        return work(goOn);
    }();
    if (isInterrupted)
        throw py::error_already_set();
    return result;
}

/// For work that is too short to need more than that.
template <class Work>
auto withoutGil(Work work) {
    const py::gil_scoped_release released;
    return work();
}

/// Each as an InputWarning.
void warnOf(std::span<const Diagnostic> warnings);

py::array_t<std::uint8_t> arrayOf(const QImage& image);
QImage imageOf(const py::handle& picture);

/// A file's name, which unlike other text need not be Unicode.
struct Path {
    QString name;
};

std::vector<Board> boardsOf(const py::handle& boards);
QString textOf(const py::handle& text);
Path pathOf(const py::handle& path);

void bindErrors(py::module_& module);
void bindBoards(py::module_& module);
void bindSearches(py::module_& module);
void bindSkins(py::module_& module);
void bindEpisodes(py::module_& module);

} // namespace sknkit::python

namespace pybind11::detail {

template <>
struct type_caster<QString> {
    PYBIND11_TYPE_CASTER(QString, const_name("str"));

    bool load(handle source, bool /*converts*/) {
        value = sknkit::python::textOf(source);
        return true;
    }
    static handle cast(const QString& text, return_value_policy /*policy*/, handle /*parent*/) {
        int nativeOrder = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? -1 : 1;
        return PyUnicode_DecodeUTF16(reinterpret_cast<const char*>(text.utf16()), 2 * text.size(),
                                     "surrogatepass", &nativeOrder);
    }
};

template <>
struct type_caster<sknkit::python::Path> {
    PYBIND11_TYPE_CASTER(sknkit::python::Path, const_name("str | os.PathLike"));

    bool load(handle source, bool /*converts*/) {
        value = sknkit::python::pathOf(source);
        return true;
    }
};

template <>
struct type_caster<QStringList> : list_caster<QStringList, QString> {};

/// A QPoint or a QSize is a tuple of two.
template <class Pair, auto First, auto Second>
struct PairCaster {
    PYBIND11_TYPE_CASTER(Pair, const_name("tuple[int, int]"));

    bool load(handle source, bool converts) {
        make_caster<std::pair<int, int>> pair;
        if (!pair.load(source, converts))
            throw sknkit::python::Failure("usage", "expected two whole numbers, such as (3, 4)");
        const auto numbers = static_cast<std::pair<int, int>>(pair);
        value = {numbers.first, numbers.second};
        return true;
    }
    static handle cast(const Pair& pair, return_value_policy /*policy*/, handle /*parent*/) {
        return pybind11::make_tuple((pair.*First)(), (pair.*Second)()).release();
    }
};

template <>
struct type_caster<QPoint> : PairCaster<QPoint, &QPoint::x, &QPoint::y> {};
template <>
struct type_caster<QSize> : PairCaster<QSize, &QSize::width, &QSize::height> {};

} // namespace pybind11::detail
