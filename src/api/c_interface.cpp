// sknkit/sknkit.h, over the C++ headers.

#include "core/handles.hpp"
#include "internals.hpp"

#include <sknkit/collection.hpp>
#include <sknkit/making.hpp>
#include <sknkit/sknkit.h>

#include <QStringDecoder>

using skn::c::clear;
using skn::c::give;
using skn::c::guarded;
using skn::c::Handle;
using skn::c::isLive;
using skn::c::isSized;

struct sknkit_levels : Handle<0x536B4C76> {
    std::vector<sknkit::Board> boards;
    std::string title, author, notes, warnings;
};

struct sknkit_skin : Handle<0x536B536B> {
    explicit sknkit_skin(sknkit::Skin loaded) : skin(std::move(loaded)) {}

    sknkit::Skin skin;
    std::string title, copyright, warnings;
};

struct sknkit_renderer : Handle<0x536B5265> {
    explicit sknkit_renderer(sknkit::Renderer made) : renderer(std::move(made)) {}

    sknkit::Renderer renderer;
    QImage texture, picture;
    std::vector<sknkit_sprite> sprites;
};

namespace {

/// Hands the value to `take`, or else keeps the error for the caller to ask for.
template <class Value, class Take>
sknkit_status statusOf(const sknkit::Result<Value>& result, Take take) {
    if (result)
        return take(*result);
    const sknkit::Diagnostic& error = result.error();
    const sknkit_status status = error.code == "usage"           ? SKNKIT_MISUSE
                                 : error.code == "out-of-memory" ? SKNKIT_NO_MEMORY
                                                                 : SKNKIT_BAD_INPUT;
    return sknkit_error_set(status, error.code.toUtf8().constData(), error.line,
                            (error.file.isEmpty() ? error.message : error.text).toUtf8().constData());
}

/// Null stands for an empty text.
sknkit::Result<QString> textOf(const char* given) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decoder(QByteArrayView(given));
    if (decoder.hasError())
        return sknkit::refusal(skn::Code::WrongEncoding, "the text is not UTF-8");
    return text;
}

std::string linesOf(const std::vector<sknkit::Diagnostic>& warnings) {
    std::string lines;
    for (const sknkit::Diagnostic& warning : warnings)
        lines += warning.text.toStdString() + '\n';
    return lines;
}

sknkit_status giveLevels(const sknkit::Result<sknkit::Collection>& read, sknkit_levels** out) {
    return statusOf(read, [&](const sknkit::Collection& collection) {
        *out = new sknkit_levels{{},
                                 collection.boards,
                                 collection.title.toStdString(),
                                 collection.author.toStdString(),
                                 collection.notes.toStdString(),
                                 linesOf(collection.warnings)};
        return SKNKIT_OK;
    });
}

sknkit_status givePixels(const QImage& image, QImage& kept, sknkit_pixels* pixels) {
    kept = image.convertToFormat(QImage::Format_RGBA8888);
    if (kept.isNull())
        throw std::bad_alloc();
    return give(pixels, {.width = kept.width(), .height = kept.height(), .rgba = kept.constBits()});
}

} // namespace

sknkit_status sknkit_levels_load(const char* path, const char* encoding, sknkit_levels** out) {
    return guarded(clear(out) && path != nullptr, [&] {
        return giveLevels(textOf(path).and_then(
                              [&](const QString& name) { return sknkit::Collection::load(name, encoding); }),
                          out);
    });
}

sknkit_status sknkit_levels_parse(const char* text, sknkit_levels** out) {
    return guarded(clear(out) && text != nullptr,
                   [&] { return giveLevels(textOf(text).and_then(sknkit::Collection::fromText), out); });
}

void sknkit_levels_free(sknkit_levels* levels) {
    skn::c::release(levels);
}

sknkit_status sknkit_levels_describe(const sknkit_levels* levels, sknkit_levels_info* info) {
    return guarded(isLive(levels) && isSized(info), [&] {
        return give(info, {.count = levels->boards.size(),
                           .title = levels->title.c_str(),
                           .author = levels->author.c_str(),
                           .notes = levels->notes.c_str(),
                           .warnings = levels->warnings.c_str()});
    });
}

sknkit_status sknkit_levels_board(const sknkit_levels* levels, size_t index, sknkit_board** out) {
    return guarded(clear(out) && isLive(levels), [&]() -> sknkit_status {
        if (index >= levels->boards.size())
            return sknkit_error_set(SKNKIT_MISUSE, "no-such-level", 0, "the index is past the last level");
        *out = new sknkit_board(sknkit::Access::playOf(levels->boards[index]));
        return SKNKIT_OK;
    });
}

sknkit_status sknkit_boards_save(sknkit_board* const* boards, size_t count, const char* path, int flags) {
    return guarded(
        boards != nullptr && path != nullptr && std::all_of(boards, boards + count, isLive<sknkit_board>),
        [&] {
            sknkit::Collection collection;
            for (const sknkit_board* board : std::span(boards, count))
                collection.boards.push_back(sknkit::Access::boardOf(board->play));
            const sknkit::Existing existing =
                (flags & SKNKIT_REPLACE) != 0 ? sknkit::Existing::Replace : sknkit::Existing::Refuse;
            return statusOf(
                textOf(path).and_then([&](const QString& name) { return collection.save(name, existing); }),
                [](const auto&) { return SKNKIT_OK; });
        });
}

sknkit_status sknkit_scan(const sknkit_pixels* picture, sknkit_board** out, size_t* doubts) {
    return guarded(clear(out) && isSized(picture) && picture->rgba != nullptr && doubts != nullptr, [&] {
        return statusOf(
            sknkit::scan(QImage(picture->rgba, picture->width, picture->height, QImage::Format_RGBA8888)),
            [&](const sknkit::Scan& scan) {
                *out = new sknkit_board(sknkit::Access::playOf(scan.board));
                *doubts = scan.doubts.size();
                return SKNKIT_OK;
            });
    });
}

sknkit_status sknkit_skin_load(const char* path, const char* encoding, sknkit_skin** out) {
    return guarded(clear(out) && path != nullptr, [&] {
        return statusOf(
            textOf(path).and_then([&](const QString& name) { return sknkit::Skin::load(name, encoding); }),
            [&](const sknkit::Skin& loaded) {
                auto skin = std::make_unique<sknkit_skin>(loaded);
                skin->title = loaded.text(sknkit::Skin::Field::Title).toStdString();
                skin->copyright = loaded.text(sknkit::Skin::Field::Copyright).toStdString();
                skin->warnings = linesOf(loaded.warnings());
                *out = skin.release();
                return SKNKIT_OK;
            });
    });
}

void sknkit_skin_free(sknkit_skin* skin) {
    skn::c::release(skin);
}

sknkit_status sknkit_skin_describe(const sknkit_skin* skin, sknkit_skin_info* info) {
    return guarded(isLive(skin) && isSized(info), [&] {
        const QSize tile = skin->skin.tileSize();
        return give(info, {.tile_width = tile.width(),
                           .tile_height = tile.height(),
                           .title = skin->title.c_str(),
                           .copyright = skin->copyright.c_str(),
                           .warnings = skin->warnings.c_str()});
    });
}

sknkit_status sknkit_renderer_new(const sknkit_skin* skin, int tileWidth, sknkit_renderer** out) {
    return guarded(clear(out) && isLive(skin), [&] {
        return statusOf(
            sknkit::Renderer::create(skin->skin, tileWidth == 0 ? std::nullopt : std::optional(tileWidth)),
            [&](const sknkit::Renderer& made) {
                *out = new sknkit_renderer(made);
                return SKNKIT_OK;
            });
    });
}

void sknkit_renderer_free(sknkit_renderer* renderer) {
    skn::c::release(renderer);
}

sknkit_status sknkit_renderer_texture(sknkit_renderer* renderer, sknkit_pixels* texture) {
    return guarded(isLive(renderer) && isSized(texture), [&] {
        QImage& kept = renderer->texture;
        return statusOf(renderer->renderer.texture(), [&](const QImage& image) {
            return givePixels(kept.isNull() ? image : kept, kept, texture);
        });
    });
}

sknkit_status sknkit_renderer_list(sknkit_renderer* renderer, const sknkit_board* board, double time,
                                   sknkit_draw_list* list) {
    return guarded(isLive(renderer) && isLive(board) && isSized(list), [&] {
        return statusOf(renderer->renderer.drawList(sknkit::Access::boardOf(board->play), time),
                        [&](const sknkit::DrawList& drawn) {
                            renderer->sprites.clear();
                            for (const auto& [source, target] : drawn.sprites)
                                renderer->sprites.push_back({source.x(), source.y(), source.width(),
                                                             source.height(), target.x(), target.y()});
                            const QSize tile = renderer->renderer.tileSize();
                            return give(list, {.width = drawn.size.width(),
                                               .height = drawn.size.height(),
                                               .origin_x = drawn.origin.x(),
                                               .origin_y = drawn.origin.y(),
                                               .tile_width = tile.width(),
                                               .tile_height = tile.height(),
                                               .sprites = renderer->sprites.data(),
                                               .count = renderer->sprites.size()});
                        });
    });
}

sknkit_status sknkit_renderer_draw(sknkit_renderer* renderer, const sknkit_board* board, double time,
                                   sknkit_pixels* picture) {
    return guarded(isLive(renderer) && isLive(board) && isSized(picture), [&] {
        return statusOf(renderer->renderer.draw(sknkit::Access::boardOf(board->play), time),
                        [&](const QImage& image) { return givePixels(image, renderer->picture, picture); });
    });
}
