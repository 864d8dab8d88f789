#include "conversions.hpp"

namespace sknkit::python {
namespace {

py::object nativeAttribute(const char* name) {
    return py::module_::import("sknkit._native").attr(name);
}

py::object errorOf(const Diagnostic& cause) {
    py::object error = nativeAttribute("Error")(cause.file.isEmpty() ? cause.message : cause.text);
    error.attr("code") = cause.code;
    error.attr("file") = cause.file;
    error.attr("line") = cause.line;
    return error;
}

void addExceptionClass(py::module_& module, const std::string& name, const char* about, PyObject* base) {
    module.attr(name.c_str()) = py::reinterpret_steal<py::object>(
        PyErr_NewExceptionWithDoc(("sknkit." + name).c_str(), about, base, nullptr));
}

} // namespace

QString textOf(const py::handle& text) {
    if (!py::isinstance<py::str>(text))
        throw Failure("usage", "expected a str");
    Py_ssize_t size = 0;
    const char* utf8 = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (utf8 == nullptr) {
        PyErr_Clear();
        throw Failure("wrong-encoding", "the text is not Unicode: it has a lone surrogate");
    }
    return QString::fromUtf8(utf8, size);
}

Path pathOf(const py::handle& path) {
    if (!py::isinstance<py::str>(path) && !py::hasattr(path, "__fspath__"))
        throw Failure("usage", "expected a path");
    const QString name = textOf(py::module_::import("os").attr("fsdecode")(path));
    if (name.contains(QChar::Null))
        throw Failure("usage", "a path cannot hold a null character");
    return {name};
}

void warnOf(std::span<const Diagnostic> warnings) {
    for (const Diagnostic& warning : warnings)
        py::module_::import("warnings")
            .attr("warn")(warning.file.isEmpty() ? warning.message : warning.text,
                          nativeAttribute("InputWarning"));
}

py::array_t<std::uint8_t> arrayOf(const QImage& image) {
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    if (rgba.isNull())
        throw std::bad_alloc();
    return py::array_t<std::uint8_t>({rgba.height(), rgba.width(), 4}, rgba.constBits());
}

QImage imageOf(const py::handle& picture) {
    constexpr py::ssize_t longestSide = 32'000;
    const auto pixels = py::isinstance<py::array_t<std::uint8_t>>(picture)
                            ? py::array_t<std::uint8_t, py::array::c_style>::ensure(picture)
                            : py::array_t<std::uint8_t, py::array::c_style>();
    if (pixels.ndim() != 3 || pixels.size() == 0 || (pixels.shape(2) != 3 && pixels.shape(2) != 4) ||
        std::max(pixels.shape(0), pixels.shape(1)) > longestSide)
        throw Failure("bad-image",
                      "expected a NumPy array of uint8, as (height, width, 3) or (height, width, 4)");
    return QImage(pixels.data(), static_cast<int>(pixels.shape(1)), static_cast<int>(pixels.shape(0)),
                  pixels.shape(1) * pixels.shape(2),
                  pixels.shape(2) == 3 ? QImage::Format_RGB888 : QImage::Format_RGBA8888)
        .copy();
}

void bindErrors(py::module_& module) {
    addExceptionClass(module, "Error",
                      "Bad input. Its `code` is stable, and `line` is 0 if there is none in `file`.",
                      PyExc_Exception);
    addExceptionClass(module, "InputWarning", "Something may not have been read or written as it was meant.",
                      PyExc_UserWarning);
    py::register_local_exception_translator([](std::exception_ptr thrown) {
        try {
            std::rethrow_exception(std::move(thrown));
        } catch (const Failure& failure) {
            PyErr_SetObject(nativeAttribute("Error").ptr(), errorOf(failure.cause).ptr());
        }
    });
    module.def("usage_error",
               [](const QString& message) { return errorOf(Failure("usage", message).cause); });
    py::class_<Diagnostic>(module, "Diagnostic", "An error or a warning about a file.")
        .def_readonly("is_error", &Diagnostic::isError)
        .def_readonly("code", &Diagnostic::code)
        .def_readonly("file", &Diagnostic::file)
        .def_readonly("line", &Diagnostic::line)
        .def_readonly("message", &Diagnostic::message)
        .def("__repr__", [](const Diagnostic& diagnostic) { return diagnostic.text; });
}

} // namespace sknkit::python
