#include "engine/sprouts/record/saved_game.h"

#include "engine/common/error.h"

#include <nlohmann/json.hpp>

namespace napkin::sprouts {
namespace {

using Json = nlohmann::json;

constexpr auto tooLarge =
    ErrorKind("sprouts.file-too-large", "A saved game may have at most 20 MB.");
constexpr auto cutOff = ErrorKind("sprouts.file-cut-off", "The file is cut off before its end.");
constexpr auto notJson = ErrorKind(
    "sprouts.file-not-json", "The file is damaged or is no saved game: it is not JSON in UTF-8.");
constexpr auto otherFormat =
    ErrorKind("sprouts.file-format", "The file is not a saved Sprouts game.");
constexpr auto newerVersion =
    ErrorKind("sprouts.file-version", "The file has format version %1 and needs a newer Napkin.");
constexpr auto badValue = ErrorKind(
    "sprouts.file-value", "The file is damaged: “%1” is missing or has an impossible value.");
constexpr auto tooManyPoints =
    ErrorKind("sprouts.file-points", "A saved drawing may have at most %1 points.");
constexpr auto illegalInFile = ErrorKind("sprouts.file-move", "Move %1 in the file is illegal.");

constexpr auto formatName = "napkin-sprouts";
constexpr std::int64_t formatVersion = 1;
constexpr std::array variantNames{"normal", "misere", "brussels"};
constexpr std::size_t mostPoints = 100'000;
constexpr std::int64_t mostOblong = 10;

Json toJson(const Polyline& points) {
    Json list = Json::array();
    for (const auto [x, y] : points) {
        list.push_back({x, y});
    }
    return list;
}

Json toJson(const Sheet& sheet) {
    Json moves = Json::array();
    for (std::size_t i = 0; i < sheet.moves().size(); ++i) {
        const Line line = sheet.line(i);
        moves.push_back({{"from", line.from + 1},
                         {"to", line.to + 1},
                         {"first_half", toJson(sheet.drawing().edges[2 * i])},
                         {"second_half", toJson(sheet.drawing().edges[2 * i + 1])}});
        if (sheet.board().variant() == Variant::Brussels) {
            moves.back().update({{"from_arm", line.fromArm}, {"to_arm", line.toArm}});
        }
    }
    return {{"spots", toJson(sheet.drawing().spots)}, {"moves", std::move(moves)}};
}

void require(bool holds, const char* key) {
    if (!holds) {
        throw Error(badValue, {key});
    }
}

const Json& member(const Json& object, const char* key) {
    require(object.contains(key), key);
    return object[key];
}

std::int64_t whole(const Json& value, const char* key, std::int64_t least, std::int64_t most) {
    require(value.is_number_integer(), key);
    const auto number = value.get<std::int64_t>();
    require(number >= least && number <= most, key);
    return number;
}

std::int64_t wholeMember(const Json& object, const char* key, std::int64_t least,
                         std::int64_t most = largestCoordinate) {
    return whole(member(object, key), key, least, most);
}

/// Reads the drawings of one file. A small board is enlarged, to leave room between its points.
class SheetReader {
public:
    explicit SheetReader(const Json& file)
        : width_(wholeMember(member(file, "board"), "width", 1)),
          height_(wholeMember(member(file, "board"), "height", 1)),
          scale_(std::max<std::int64_t>(1, Drawing().height / std::min(width_, height_))),
          startingSpots_(static_cast<std::size_t>(wholeMember(file, "starting_spots", 1))) {
        require(std::max(width_, height_) <= mostOblong * std::min(width_, height_), "board");
        const auto* name = std::ranges::find_if(
            variantNames, [&](const char* each) { return member(file, "variant") == each; });
        require(name != variantNames.end(), "variant");
        variant_ = static_cast<Variant>(name - variantNames.begin());
    }

    Sheet read(const Json& object, const Work& work) {
        points_ = 0;
        const Polyline spots = polyline(object, "spots");
        const Json& moves = member(object, "moves");
        require(moves.is_array(), "moves");
        require(spots.size() == startingSpots_ + moves.size(), "spots");

        Drawing start{width_ * scale_, height_ * scale_, spots};
        start.spots.resize(startingSpots_);
        Sheet sheet(std::move(start), variant_);
        for (const Json& move : moves) {
            work.throwIfStopped();
            const Line drawn = line(move, spots[sheet.board().spotCount()]);
            try {
                sheet = sheet.with(drawn);
            } catch (const Error& cause) {
                throw Error(illegalInFile, {std::to_string(sheet.moves().size() + 1)}, cause);
            }
        }
        return sheet;
    }

private:
    Polyline polyline(const Json& object, const char* key) {
        const Json& list = member(object, key);
        require(list.is_array() && !list.empty(), key);
        if (points_ += list.size(); points_ > mostPoints) {
            throw Error(tooManyPoints, {std::to_string(mostPoints)});
        }
        Polyline points;
        for (const Json& point : list) {
            require(point.is_array() && point.size() == 2, key);
            points.push_back({scale_ * whole(point[0], key, 0, largestCoordinate),
                              scale_ * whole(point[1], key, 0, largestCoordinate)});
        }
        return points;
    }

    Line line(const Json& move, Point newSpot) {
        Line result{static_cast<Spot>(wholeMember(move, "from", 1) - 1),
                    static_cast<Spot>(wholeMember(move, "to", 1) - 1),
                    polyline(move, "first_half")};
        const Polyline onward = polyline(move, "second_half");
        require(result.points.back() == newSpot, "first_half");
        require(onward.front() == newSpot, "second_half");
        result.middle = result.points.size() - 1;
        result.points.insert(result.points.end(), onward.begin() + 1, onward.end());
        if (variant_ == Variant::Brussels) {
            result.fromArm = static_cast<int>(wholeMember(move, "from_arm", 0));
            result.toArm = static_cast<int>(wholeMember(move, "to_arm", 0));
        }
        return result;
    }

    std::int64_t width_;
    std::int64_t height_;
    std::int64_t scale_;
    std::size_t startingSpots_;
    Variant variant_ = Variant::Normal;
    std::size_t points_ = 0;
};

Json parseFile(std::string_view text) {
    if (text.size() > largestSavedGame) {
        throw Error(tooLarge);
    }
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        throw Error(error.byte > text.size() ? cutOff : notJson);
    } catch (const Json::out_of_range&) {
        throw Error(notJson);
    }
}

} // namespace

std::string writeSavedGame(const SavedGame& saved) {
    const Sheet& sheet = saved.game.current();
    Json file = toJson(sheet);
    file.update({{"format", formatName},
                 {"version", formatVersion},
                 {"variant", variantNames.at(static_cast<std::size_t>(sheet.board().variant()))},
                 {"board", {{"width", sheet.drawing().width}, {"height", sheet.drawing().height}}},
                 {"starting_spots", sheet.board().startingSpots()},
                 {"players", saved.players}});
    if (&sheet != &saved.game.latest()) {
        file["before_undo"] = toJson(saved.game.latest());
    }
    return file.dump() + '\n';
}

SavedGame readSavedGame(std::string_view text, const Work& work) {
    const Json file = parseFile(text);
    if (!file.contains("format") || file["format"] != formatName) {
        throw Error(otherFormat);
    }
    if (const std::int64_t version = wholeMember(file, "version", 1); version > formatVersion) {
        throw Error(newerVersion, {std::to_string(version)});
    }
    SheetReader reader(file);
    const Sheet sheet = reader.read(file, work);
    const Sheet latest =
        file.contains("before_undo") ? reader.read(file["before_undo"], work) : sheet;
    require(std::ranges::mismatch(sheet.moves(), latest.moves()).in1 == sheet.moves().end(),
            "before_undo");

    SavedGame saved{Game(latest)};
    saved.game.turnTo(sheet.moves().size());
    saved.game.redraw(sheet);
    if (file.contains("players")) {
        const Json& players = file["players"];
        require(players.is_array() && players.size() == 2 && players[0].is_string() &&
                    players[1].is_string(),
                "players");
        players.get_to(saved.players);
    }
    return saved;
}

} // namespace napkin::sprouts
