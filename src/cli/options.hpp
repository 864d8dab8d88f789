#pragma once

#include "cli/syntax.hpp"
#include "formats/skin_format.hpp"
#include "levels/level_options.hpp"
#include "render/scene.hpp"

/// Options that mean the same in several commands.
namespace skn {

/// -o and --force.
struct OutputOption {
    QString path;
    bool force = false;

    void describe(Syntax& syntax, const std::string& help, Need need = Need::Required);
    bool isStandardOutput() const { return path == "-"; }
};

/// --title and --copyright.
struct DescriptionOptions {
    QString title;
    QString copyright;

    void describe(Syntax& syntax);
    void applyTo(Description& description) const;
};

void addForce(Syntax& syntax, bool& force);
void addAllowOutside(Syntax& syntax, bool& allowed);
void addJson(Syntax& syntax, bool& json);
void addEncoding(Syntax& syntax, QString& encoding);
void addLegend(Syntax& syntax, QString& legend);
void addGrid(Syntax& syntax, std::optional<QSize>& grid);
void addOneLevel(Syntax& syntax, std::optional<QString>& number);
void addTile(Syntax& syntax, std::optional<int>& width,
             const char* help = "A tile's width; by default the skin's own");
void addBackdrop(Syntax& syntax, Backdrop& backdrop);

} // namespace skn
