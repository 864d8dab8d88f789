#include "authoring/convert.hpp"
#include "authoring/packing.hpp"
#include "authoring/tile_folder.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/skin_output.hpp"
#include "formats/losses.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"

namespace skn {
namespace {

Result<FileSet> unpackedFiles(const LoadedSkin& loaded, const QString& path, Diagnostics& diagnostics) {
    SKN_TRY(original, asSknFile(loaded, path, diagnostics));
    SknFile file = original.savedAs(path);
    SKN_CHECK(unpack(file));
    return file.files();
}

Result<FileSet> unpackedTiles(const LoadedSkin& loaded, const QString& output, Diagnostics& diagnostics) {
    if (output == "-" || output.isEmpty())
        return wrongUsage("--tiles writes many files; expected a folder after -o");
    const QString folder = extensionOf(output) == "skn" ? pathBeside(output, stemOf(output)) : output;
    warnOfLosses(loaded.skin, sknFormat(), folder, diagnostics);
    return tileFolderFiles(loaded, folder, diagnostics);
}

class PackCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        skin_.describe(syntax);
        output_.describe(syntax, "A .skn file");
        addAllowOutside(syntax, skin_.allowOutside);
        syntax.examples({"pack my.skn -o release/my.skn"});
    }

    Result<ExitCode> run() const override {
        SKN_CHECK(checkOutputName(output_.path, sknFormat()));
        SKN_TRY(loaded, skin_.loadToCopy(UsesText::No));
        Diagnostics diagnostics;
        return writeSkinFiles(
            convertSkin(loaded, sknFormat(), loaded.skin.tileSize, output_.path, diagnostics), diagnostics,
            skinClaim(output_, loaded, sknFormat()));
    }

private:
    SkinInput skin_;
    OutputOption output_;
};

class UnpackCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        skin_.describe(syntax);
        output_.describe(syntax, "A .skn file; with --tiles, a folder");
        syntax.flag("--tiles", tiles_, "Write one PNG for each element, for `build`");
        addAllowOutside(syntax, skin_.allowOutside);
        syntax.examples({"unpack warehouse -o mine.skn", "unpack warehouse --tiles -o tiles"});
    }

    Result<ExitCode> run() const override {
        SKN_CHECK(checkOutputName(output_.path, sknFormat()));
        SKN_TRY(loaded, skin_.loadToCopy(tiles_ ? UsesText::Yes : UsesText::No));
        Diagnostics diagnostics;
        return writeSkinFiles((tiles_ ? unpackedTiles : unpackedFiles)(loaded, output_.path, diagnostics),
                              diagnostics, skinClaim(output_, loaded, sknFormat()));
    }

private:
    SkinInput skin_;
    OutputOption output_;
    bool tiles_ = false;
};

} // namespace

std::unique_ptr<Command> packCommand() {
    return std::make_unique<PackCommand>();
}

std::unique_ptr<Command> unpackCommand() {
    return std::make_unique<UnpackCommand>();
}

} // namespace skn
