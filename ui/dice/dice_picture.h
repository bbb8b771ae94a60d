#pragma once

#include "ui/dice/dice_wording.h"

#include <QWidget>

#include <vector>

namespace napkin::ui {

/// The dice to pick up, in their colours, as large as there is room for, with the faces thrown.
class DicePicture : public QWidget {
    Q_OBJECT

public:
    using Faces = std::vector<std::vector<int>>;

    explicit DicePicture(QWidget* parent = nullptr);

    void setRoll(const dice::Roll& roll);
    /// For each group, as far as they are known.
    void setFaces(Faces faces);

    QSize minimumSizeHint() const override { return {200, 60}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Spot {
        QRectF box{};
        std::size_t group = 0;
        std::size_t die = 0;
    };

    std::vector<Spot> arrange(double size) const;
    bool opensColour(std::size_t group) const;
    QString caption(std::size_t group) const;
    QString faceText(const Spot& spot) const;

    dice::Roll roll_;
    std::vector<DiceGroup> groups_;
    Faces faces_;
};

} // namespace napkin::ui
