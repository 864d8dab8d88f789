#pragma once

#include <QImage>

namespace skn {

/// The way in which two tiles lie next to each other.
enum class Axis { Across, Down };

/// Pixels along the axis.
int lengthAlong(const QImage& image, Axis axis);
/// The mean colour gap between a column of one image and a column of another; rows, for Axis::Down.
double lineGap(const QImage& one, int oneLine, const QImage& other, int otherLine, Axis axis);
/// The gap where `second` follows `first`.
double joinGap(const QImage& first, const QImage& second, Axis axis);

/// The mean colour of an area, with alpha.
QRgb meanColour(const QImage& image, QRect area);

/// How far the pixels of an area are from a colour, on average.
double meanGap(const QImage& image, QRect area, QRgb colour);

/// Whether a picture of 2x2 walls shows a hole in its middle.
bool hasPit(const QImage& block);

} // namespace skn
