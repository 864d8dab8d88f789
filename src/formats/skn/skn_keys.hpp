#pragma once

#include <QString>

#include <array>
#include <string_view>

namespace skn {

/// A key of a .skn file, with the section that it belongs in. The keys of slots are in skin/slot.hpp.
struct SknKey {
    const char* section;
    const char* name;
};

namespace sections {
inline constexpr const char* description = "DESCRIPTION";
inline constexpr const char* skin = "SKIN";
inline constexpr const char* image = "IMAGE";
inline constexpr const char* background = "BACKGROUND";
inline constexpr const char* end = "END";
/// In the documented order.
inline constexpr std::array all{description, skin, image, background, end};
} // namespace sections

namespace keys {
inline constexpr SknKey title{sections::description, "Title"};
inline constexpr SknKey copyright{sections::description, "Copyright"};
inline constexpr SknKey email{sections::description, "Email"};
inline constexpr SknKey url{sections::description, "Url"};
inline constexpr SknKey type{sections::skin, "Type"};
inline constexpr SknKey transparent{sections::skin, "Transparent"};
inline constexpr SknKey wallTopX{sections::skin, "Wall_Top_X"};
inline constexpr SknKey wallTopY{sections::skin, "Wall_Top_Y"};
inline constexpr SknKey imageFile{sections::skin, "Image_File"};
inline constexpr SknKey backgroundFile{sections::skin, "Background_File"};
inline constexpr SknKey cell{sections::skin, "Cell"};
inline constexpr SknKey trim{sections::skin, "Trim"};
inline constexpr SknKey large{sections::skin, "Large"};
inline constexpr SknKey exact{sections::skin, "Exact"};
inline constexpr std::array others{exact, cell, trim,        large,    title,    copyright, email,
                                   url,   type, transparent, wallTopX, wallTopY, imageFile, backgroundFile};
} // namespace keys

} // namespace skn
