#include "authoring/contact_sheet.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/qt_startup.hpp"
#include "export/marks.hpp"
#include "export/picture_writer.hpp"

namespace skn {

Result<ExitCode> previewCommand(const Arguments& arguments) {
    const std::optional<PictureType> type = pictureTypeOf(arguments.output);
    if (!type || type == PictureType::Svg)
        return wrongUsage(qformat("-o is {}; expected a name that ends in .png, .jpg, .webp or .bmp",
                                  quoted(arguments.output)));
    SKN_TRY(loaded, skinArgument(arguments));
    const auto application = startTextDrawing();
    SKN_CHECK(writeImage(arguments.output, drawContactSheet(loaded.skin), *type,
                         pictureClaim(loaded.files(), arguments.force)));
    return ExitCode::Done;
}

} // namespace skn
