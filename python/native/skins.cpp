#include "conversions.hpp"

#include <sknkit/renderer.hpp>

namespace sknkit::python {
namespace {

using namespace py::literals;

/// Those from `first` on, since a skin keeps all that it has had.
Skin withWarningsTold(Skin skin, std::size_t first = 0) {
    warnOf(std::span<const Diagnostic>(skin.warnings()).subspan(first));
    return skin;
}

void addTextField(py::class_<Skin>& skinClass, const char* name, Skin::Field field) {
    skinClass.def_property(
        name, [field](const Skin& skin) { return skin.text(field); },
        [field](Skin& skin, const QString& text) { must(skin.setText(field, text)); });
}

Skin buildSkin(const Path& art, const QStringList& picks, std::optional<QSize> cell, int margin, int spacing,
               const Path& base, bool join) {
    return withWarningsTold(must(withoutGil([&] {
        return Skin::build(art.name, {picks, cell, margin, spacing, base.name, join});
    })));
}

// Without the GIL another thread may change a skin, so such calls work on a copy.
void bindSkinClass(py::module_& module) {
    py::class_<Skin> skinClass(
        module, "Skin",
        "A skin of any format. Its elements are named by their .skn keys, such as \"Floor\" or \"Wall_A\".");
    addTextField(skinClass, "title", Skin::Field::Title);
    addTextField(skinClass, "copyright", Skin::Field::Copyright);
    skinClass
        .def(py::init([](const Path& path, const QString& encoding) {
                 return withWarningsTold(must(withoutGil([&] { return Skin::load(path.name, encoding); })));
             }),
             "path"_a = "warehouse", "encoding"_a = "",
             "From a file, or the name of a bundled or installed skin.")
        .def_static("build", &buildSkin, "art"_a, "picks"_a = py::tuple(), "cell"_a = py::none(),
                    "margin"_a = 0, "spacing"_a = 0, "base"_a = "", "join"_a = false,
                    "Makes a skin from a sheet, an atlas, a folder or a zip, as `sknkit build` does. A pick "
                    "is like \"Floor=0,0\".")
        .def_property_readonly("tile_size", &Skin::tileSize)
        .def(
            "draw",
            [](const Skin& skin, const Board* board, std::optional<int> tile) {
                return arrayOf(must(withoutGil([&, copy = skin] { return copy.draw(given(board), tile); })));
            },
            "board"_a, "tile"_a = py::none(),
            "The board at this width of a tile. For many pictures, a Renderer is quicker.")
        .def(
            "tile",
            [](const Skin& skin, const QString& key) {
                const QImage image = skin.tile(key);
                return image.isNull() ? std::nullopt : std::optional(arrayOf(image));
            },
            "key"_a, "What is drawn for an element, if anything is.")
        .def(
            "set_tile",
            [](Skin& skin, const QString& key, const py::object& picture) {
                const std::size_t told = skin.warnings().size();
                must(skin.setTile(key, imageOf(picture)));
                withWarningsTold(skin, told);
            },
            "key"_a, "picture"_a,
            "Replaces an element, and drops what showed the old one: a new Man stands for all his poses.")
        .def(
            "save", [](const Skin& skin, const Path& path) { must(skin.save(path.name)); }, "path"_a,
            "Writes a .skn, over any that is there.")
        .def(
            "convert",
            [](const Skin& skin, const Path& path, const QString& to, std::optional<int> tile, bool replace) {
                warnOf(must(withoutGil([&, copy = skin] {
                    return copy.convert(path.name, to, tile, replace ? Existing::Replace : Existing::Refuse);
                })));
            },
            "path"_a, "to"_a = "", "tile"_a = py::none(), "replace"_a = false,
            "Writes it in the format of the name's extension, or in that named by `to`.");
}

py::array_t<std::int32_t> spriteTableOf(const DrawList& list) {
    std::vector<std::int32_t> numbers;
    for (const Sprite& sprite : list.sprites)
        numbers.insert(numbers.end(), {sprite.source.x(), sprite.source.y(), sprite.source.width(),
                                       sprite.source.height(), sprite.target.x(), sprite.target.y()});
    return py::array_t<std::int32_t>({static_cast<int>(list.sprites.size()), 6}, numbers.data());
}

} // namespace

void bindSkins(py::module_& module) {
    bindSkinClass(module);
    module.def(
        "check_skin",
        [](const Path& path, const QString& encoding) {
            return withoutGil([&] { return Skin::check(path.name, encoding); });
        },
        "path"_a, "encoding"_a = "", "Every error and warning about a skin's text and art.");
    py::class_<DrawList>(module, "DrawList", "A picture as rectangles of a Renderer's texture.")
        .def_readonly("size", &DrawList::size)
        .def_readonly("origin", &DrawList::origin, "Where the cell (0, 0) lies in the picture.")
        .def_property_readonly("sprites", &spriteTableOf,
                               "From the bottom up, a row for each: x, y, width and height in the texture, "
                               "and x and y in the picture.");
    py::class_<Renderer>(module, "Renderer",
                         "A skin at one size. `time` runs from 0, where a board's last move starts, to 1, "
                         "where it is at rest.")
        .def(py::init([](const Skin* skin, std::optional<int> tile) {
                 return must(Renderer::create(given(skin), tile));
             }),
             "skin"_a, "tile"_a = py::none())
        .def_property_readonly("tile_size", &Renderer::tileSize)
        .def(
            "texture",
            [](const Renderer& renderer) {
                return arrayOf(must(withoutGil([&] { return renderer.texture(); })));
            },
            "One picture that holds the sprites of every draw list.")
        .def(
            "draw",
            [](const Renderer& renderer, const Board* board, double time) {
                return arrayOf(must(withoutGil([&] { return renderer.draw(given(board), time); })));
            },
            "board"_a, "time"_a = 1, "The pixels of `sknkit render` and `sknkit animate`.")
        .def(
            "draw_list",
            [](const Renderer& renderer, const Board* board, double time) {
                return must(renderer.drawList(given(board), time));
            },
            "board"_a, "time"_a = 1, "The same picture, for another engine to draw.");
}

} // namespace sknkit::python
