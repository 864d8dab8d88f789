#include "authoring/contact_sheet.hpp"
#include "authoring/packing.hpp"
#include "authoring/templates.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/qt_startup.hpp"
#include "cli/skin_output.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"

namespace skn {
namespace {

class NewCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.text("OUT", path_, "", "The .skn file to make", Need::Required);
        syntax.choice(
            "--template", template_,
            {{"simple", Template::Simple}, {"connected", Template::Connected}, {"full", Template::Full}},
            "7 tiles (the default); with joining walls; with every pose too");
        syntax.number("--tile", tile_, "PX", smallestTemplateTile, largestTemplateTile, "By default 64");
        description_.describe(syntax);
        addForce(syntax, force_);
        syntax.examples({"new my.skn --template connected --tile 48"});
    }

    Result<ExitCode> run() const override {
        if (extensionOf(path_) != "skn")
            return wrongUsage(
                qformat("the new skin's name is {}; expected one that ends in .skn", quoted(path_)));
        Skin skin = templateSkin(template_, tile_, stemOf(path_));
        description_.applyTo(skin.description);
        // A see-through goal would get a stand-in for JSoko, and so the strip one tile more than its guide.
        skin.tiles[*skin.indices[Slot::Goal]].image =
            blended(skin.imageOf(Slot::Floor), skin.imageOf(Slot::Goal));
        Diagnostics diagnostics;
        SKN_TRY(file, newSknFile(skin, path_, diagnostics));
        SKN_CHECK(unpack(file));
        SKN_TRY(files, file.files());
        const auto application = startTextDrawing();
        const QString guide = pathBeside(path_, stemOf(path_) + "-guide.png");
        files.insert(files.begin(), {guide, encodePng(drawTileGuide(skin))});
        if (pathExists(path_) && !force_)
            return fail(Code::FileExists, {path_}, "this file exists and may hold your work");
        // A new skin is the start of someone's work, so no later command may take it for output.
        const Claim claim{.kind = OutputKind::Work, .force = force_};
        if (Result<ExitCode> written = writeSkinFiles(files, diagnostics, claim); written != ExitCode::Done)
            return written;
        printLine(qformat("Made {}. Paint over {}; {} says which tile is which.", path_,
                          file.external(ImageRole::Strip)->path, guide));
        return ExitCode::Done;
    }

private:
    QString path_;
    Template template_ = Template::Simple;
    int tile_ = defaultTemplateTile;
    DescriptionOptions description_;
    bool force_ = false;
};

} // namespace

std::unique_ptr<Command> newCommand() {
    return std::make_unique<NewCommand>();
}

} // namespace skn
