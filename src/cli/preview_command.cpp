#include "authoring/contact_sheet.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/qt_startup.hpp"
#include "export/picture_writer.hpp"

namespace skn {
namespace {

class PreviewCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        skin_.describe(syntax);
        output_.describe(syntax, "A png, jpg, webp or bmp file");
        syntax.examples({"preview warehouse -o sheet.png"});
    }

    Result<ExitCode> run() const override {
        const std::optional<PictureType> type = pictureTypeOf(output_.path);
        if (!type || type == PictureType::Svg)
            return wrongUsage(qformat("-o is {}; expected a name that ends in .png, .jpg, .webp or .bmp",
                                      quoted(output_.path)));
        SKN_TRY(loaded, skin_.loadToDraw(UsesText::Yes));
        const auto application = startTextDrawing();
        SKN_CHECK(writeImage(output_.path, drawContactSheet(loaded.skin), *type,
                             Claim::ofPicture(loaded.files(), output_.force)));
        return ExitCode::Done;
    }

private:
    SkinInput skin_;
    OutputOption output_;
};

} // namespace

std::unique_ptr<Command> previewCommand() {
    return std::make_unique<PreviewCommand>();
}

} // namespace skn
