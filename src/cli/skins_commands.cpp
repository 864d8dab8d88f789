#include "authoring/install.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "formats/catalog.hpp"
#include "formats/skin_files.hpp"

#include <QJsonArray>

namespace skn {
namespace {

QJsonObject catalogJson(const CatalogEntry& entry, const Result<LoadedSkin>& loaded) {
    QJsonObject object{{"name", entry.name},
                       {"source", entry.bundled ? "bundled" : "installed"},
                       {"path", entry.bundled ? QString() : entry.path}};
    if (!loaded) {
        object["error"] = loaded.error().message;
        return object;
    }
    object["format"] = loaded->format->name;
    object["title"] = loaded->skin.description.title;
    object["copyright"] = loaded->skin.description.credit();
    object["tile_width"] = loaded->skin.tileSize.width();
    object["tile_height"] = loaded->skin.tileSize.height();
    return object;
}

QString catalogLine(const CatalogEntry& entry, const Result<LoadedSkin>& loaded) {
    const QString about = loaded
                              ? qformat("{:<7} {:<9} {}", loaded->format->name,
                                        qformat("{}", loaded->skin.tileSize), loaded->skin.description.title)
                              : "broken: " + loaded.error().message;
    return qformat("{:<16} {:<10} {}", entry.name, entry.bundled ? "bundled" : "installed", about);
}

class ListSkinsCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        addJson(syntax, json_);
        syntax.examples({"skins", "skins install my.skn"});
    }

    Result<ExitCode> run() const override {
        QJsonArray skins;
        for (const CatalogEntry& entry : skinCatalog()) {
            Diagnostics ignored;
            const Result<LoadedSkin> loaded = loadDrawableSkin(entry.path, {}, ignored);
            if (json_)
                skins.append(catalogJson(entry, loaded));
            else
                printLine(catalogLine(entry, loaded));
        }
        if (json_)
            printJson({{"skins", skins}});
        return ExitCode::Done;
    }

private:
    bool json_ = false;
};

class InstallSkinCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        skin_.describe(syntax);
        addForce(syntax, force_);
        addAllowOutside(syntax, skin_.allowOutside);
        syntax.examples({"skins install my.skn"});
    }

    Result<ExitCode> run() const override {
        SKN_TRY(loaded, skin_.loadToCopy());
        Diagnostics diagnostics;
        SKN_TRY(name, installSkin(loaded, skin_.options, force_, diagnostics));
        report(diagnostics);
        printLine(qformat("Installed as {} in {}", quoted(name), installedSkinFolder()));
        return ExitCode::Done;
    }

private:
    SkinInput skin_;
    bool force_ = false;
};

} // namespace

std::unique_ptr<Command> listSkinsCommand() {
    return std::make_unique<ListSkinsCommand>();
}

std::unique_ptr<Command> installSkinCommand() {
    return std::make_unique<InstallSkinCommand>();
}

} // namespace skn
