#include "ui/dice/dice_picture.h"

#include "ui/common/look.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace napkin::ui {
namespace {

constexpr int largestDie = 64;
constexpr int smallestDie = 12;
constexpr double diePitch = 1.1;

QPolygonF regularPolygon(int corners) {
    QPolygonF polygon;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        polygon << QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

/// A die's silhouette, from -1 to 1 each way.
QPainterPath outlineOf(const dice::Pool& pool) {
    QPainterPath path;
    switch (pool.fudge ? 6 : pool.sides) {
    case 4:
        path.addPolygon(QPolygonF({{0, -1}, {1.04, 0.85}, {-1.04, 0.85}}));
        break;
    case 6:
        path.addRoundedRect(-0.88, -0.88, 1.76, 1.76, 0.32, 0.32);
        break;
    case 8:
        path.addPolygon(regularPolygon(4));
        break;
    case 10:
        path.addPolygon(
            QPolygonF({{0, -1}, {1, -0.05}, {1, 0.35}, {0, 1}, {-1, 0.35}, {-1, -0.05}}));
        break;
    case 12:
        path.addPolygon(regularPolygon(5).translated(0, 0.06));
        break;
    case 20:
        path.addPolygon(regularPolygon(6));
        break;
    default:
        path.addEllipse(QPointF(), 0.92, 0.92);
    }
    path.closeSubpath();
    return path;
}

void paintDie(QPainter& painter, const QRectF& box, const DiceGroup& group, const QString& face) {
    const QColor paint = DiceWording::paintOf(group);
    const double radius = box.width() / 2;
    painter.setBrush(paint);
    painter.drawPath(QTransform(radius, 0, 0, radius, box.center().x(), box.center().y())
                         .map(outlineOf(group.pool)));

    const bool triangle = group.pool.sides == 4;
    QFont font = painter.font();
    font.setBold(!face.isEmpty());
    font.setPixelSize(
        qRound(box.width() * (face.isEmpty() ? 0.27 : 0.44 - 0.02 * double(face.size()))));
    painter.save();
    painter.setFont(font);
    painter.setPen(qGray(paint.rgb()) > 140 ? Qt::black : Qt::white);
    painter.drawText(box.translated(0, triangle ? 0.3 * radius : 0), Qt::AlignCenter,
                     face.isEmpty() ? DiceWording::dieName(group.pool) : face);
    painter.restore();
}

} // namespace

DicePicture::DicePicture(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("The dice to throw"));
}

void DicePicture::setRoll(const dice::Roll& roll) {
    if (std::exchange(roll_, roll) == roll) {
        return;
    }
    groups_ = DiceWording::groupsOf(roll);
    setAccessibleDescription(DiceWording::instructions(roll));
    setFaces({});
}

void DicePicture::setFaces(Faces faces) {
    faces_ = std::move(faces);
    faces_.resize(groups_.size());
    update();
}

void DicePicture::paintEvent(QPaintEvent* /*event*/) {
    const double captionHeight = fontMetrics().height();
    std::vector<Spot> spots;
    for (int size = largestDie; size >= smallestDie; size -= 2) {
        spots = arrange(size);
        if (spots.empty() || spots.back().box.bottom() + captionHeight <= height()) {
            break;
        }
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Spot& spot : spots) {
        painter.setPen(
            QPen(inkColour(palette(), 0.55), 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paintDie(painter, spot.box, groups_[spot.group], faceText(spot));
        if (spot.die == 0 && opensColour(spot.group)) {
            painter.setPen(inkColour(palette(), 0.75));
            painter.drawText(spot.box.bottomLeft() + QPointF(2, fontMetrics().ascent()),
                             caption(spot.group));
        }
    }
}

// Dice flow like words, with a wider space between colours.
std::vector<DicePicture::Spot> DicePicture::arrange(double size) const {
    std::vector<Spot> spots;
    QPointF next(1, 1);
    const auto makeRoomFor = [&](double needed) {
        if (next.x() + needed > width() && next.x() > 1) {
            next = {1, next.y() + size + fontMetrics().height() + 2};
        }
    };
    QPointF captionEnd;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (opensColour(group)) {
            if (group > 0) {
                next.setX(std::max(next.x(), captionEnd.y() == next.y() ? captionEnd.x() : 0) +
                          size / 3);
            }
            const double captionWidth = fontMetrics().horizontalAdvance(caption(group)) + 4;
            makeRoomFor(std::max(size + 1, captionWidth));
            captionEnd = next + QPointF(captionWidth, 0);
        }
        const auto dice =
            std::max(static_cast<std::size_t>(groups_[group].pool.count), faces_[group].size());
        for (std::size_t die = 0; die < dice; ++die) {
            makeRoomFor(size + 1);
            spots.push_back({{next, QSizeF(size, size)}, group, die});
            next.rx() += size * diePitch;
        }
    }
    return spots;
}

bool DicePicture::opensColour(std::size_t group) const {
    return group == 0 || groups_[group - 1].part != groups_[group].part ||
           groups_[group - 1].multiplier != groups_[group].multiplier;
}

QString DicePicture::caption(std::size_t group) const {
    const std::size_t part = groups_[group].part;
    const QString colour = DiceWording::captionOf(groups_[group]);
    const bool opensPart =
        roll_.parts.size() > 1 && (group == 0 || groups_[group - 1].part != part);
    return opensPart ? tr("%1: %2").arg(DiceWording::typeName(roll_.parts[part]), colour) : colour;
}

QString DicePicture::faceText(const Spot& spot) const {
    const std::vector<int>& faces = faces_[spot.group];
    if (spot.die >= faces.size()) {
        return {};
    }
    const int face = faces[spot.die];
    return groups_[spot.group].pool.fudge ? QString("−0+").at(face + 1) : DiceWording::number(face);
}

} // namespace napkin::ui
