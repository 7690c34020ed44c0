//! No two at a table share an animal. People come first, in the order that they came.

use wild8_rules::Seat;

use super::{Change, Room};
use crate::{Animal, Refusal, TableEvent, occupant::Occupant, persona::Persona};

impl Room {
    /// Also one that a name promises, and one that an absent player will want back.
    fn is_in_use(&self, animal: Animal) -> bool {
        self.occupants().any(|(_, other)| {
            other.animal == animal
                || Animal::in_name(&other.name) == Some(animal)
                || other.kept_for().is_some_and(|(_, absent)| absent.animal == animal)
        })
    }

    pub(super) fn free_animal(&self, wanted: Animal) -> Animal {
        wanted.or_next(|animal| self.is_in_use(animal))
    }

    fn is_another_persons(&self, animal: Animal, seat: Seat) -> bool {
        let others = self.occupants().filter(|&(other, _)| other != seat);
        others.filter_map(|(_, other)| other.owner()).any(|owner| owner.animal == animal)
    }

    fn dress(&mut self, seat: Seat, Persona { name, animal }: Persona) {
        if let Some(occupant) = self.occupant_mut(seat) {
            (occupant.name, occupant.animal) = (name, animal);
        }
        self.relabel_scorecard(seat);
    }
}

impl Change<'_> {
    /// What a person who is about to take `seat` will be known by.
    pub(super) fn make_room_for(&mut self, persona: Persona, seat: Seat) -> Persona {
        if self.room.is_another_persons(persona.animal, seat) {
            return persona.with_animal(self.room.free_animal(persona.animal));
        }
        let is_in_the_way =
            |&(at, bot): &(Seat, &Occupant)| at != seat && bot.animal == persona.animal;
        let bot = self.room.occupants().find(is_in_the_way).map(|(at, _)| at);
        if let Some(bot) = bot {
            self.room.dress(bot, Persona::of_bot(self.room.free_animal(persona.animal)));
            self.record.note(TableEvent::Renamed { seat: bot });
        }
        persona
    }

    pub(super) fn set_animal(&mut self, seat: Seat, animal: Animal) -> Result<(), Refusal> {
        self.room.check_sociable()?;
        let before = self.room.occupant(seat).ok_or(Refusal::NotSeated)?.persona();
        if self.room.is_another_persons(animal, seat) {
            return Err(Refusal::AnimalTaken);
        }
        if before.animal != animal {
            let after = self.make_room_for(before.with_animal(animal), seat);
            self.room.dress(seat, after);
            self.record.note(TableEvent::AnimalChanged { seat });
        }
        Ok(())
    }
}
