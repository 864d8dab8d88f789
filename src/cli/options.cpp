#include "cli/options.hpp"

#include "formats/common/sheet_layout.hpp"

namespace skn {

void OutputOption::describe(Syntax& syntax, const std::string& help, Need need) {
    syntax.text("-o,--output", path, "OUT", help, need);
    addForce(syntax, force);
}

void DescriptionOptions::describe(Syntax& syntax) {
    syntax.text("--title", title, "TEXT", "The skin's title");
    syntax.text("--copyright", copyright, "TEXT", "Its author and licence");
}

void DescriptionOptions::applyTo(Description& description) const {
    if (!title.isEmpty())
        description.title = title;
    if (!copyright.isEmpty())
        description.copyright = copyright;
}

void addForce(Syntax& syntax, bool& force) {
    syntax.flag("--force", force, "Replace a file even if something in it would be lost");
}

void addAllowOutside(Syntax& syntax, bool& allowed) {
    syntax.flag("--allow-outside", allowed, "Also copy images that the input names outside its own folder");
}

void addJson(Syntax& syntax, bool& json) {
    syntax.flag("--json", json, "Print JSON");
}

void addEncoding(Syntax& syntax, QString& encoding) {
    syntax.text("--encoding", encoding, "NAME", "The file's text encoding, such as CP1251 or CP932");
}

void addLegend(Syntax& syntax, QString& legend) {
    syntax.text("--legend", legend, "SYMBOLS", "What the levels' own symbols mean, such as 'X=#,*=$'");
}

void addGrid(Syntax& syntax, std::optional<QSize>& grid) {
    syntax.parsed("--grid", grid, sheet::parseGrid, "COLSxROWS", "columns and rows, such as 4x6",
                  "Read a picture as a Common Skin Format sheet with this grid");
}

void addOneLevel(Syntax& syntax, std::optional<QString>& number) {
    syntax.text("--level", number, "N", "The level's number, from 1");
}

void addTile(Syntax& syntax, std::optional<int>& width, const char* help) {
    syntax.number("--tile", width, "PX", 1, 1'000'000, help);
}

void addBackdrop(Syntax& syntax, Backdrop& backdrop) {
    syntax.choice("--background", backdrop, {{"skin", Backdrop::Skin}, {"none", Backdrop::None}},
                  "none leaves the outside see-through");
}

} // namespace skn
